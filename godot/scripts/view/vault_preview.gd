@tool
class_name VaultPreview
extends Node2D
## The editor's still picture of a scenario. It draws on a [VaultWorld] of its own, and neither has
## an owner, so none of it is saved.

## The picture, or the mistake, is new.
signal drawn

## Its name under the scene's root, by which the editor's plugins find it.
const NAME: NodePath = ^"VaultPreview"
const WORLD: String = "res://scenes/game/vault_world.tscn"
const DATA: String = "res://godot/data"
## Cells of land that are shown around the vault.
const MARGIN: int = 4
## How often the data files are checked for changes, in seconds.
const PERIOD: float = 1.0

## Nodes to hide in the editor, since without a game they are empty and only cover the picture.
var covered: Array[CanvasItem] = []
## The scenarios' ids, from the last time that the data loaded without a mistake.
var scenarios: PackedStringArray = []
## Why there is no picture, or an empty string.
var mistake: String = ""
## It takes the place of the data files, for unsaved data or a mod's. It returns a [VaultGrid], or
## sets [member mistake] and returns null.
var make_grid: Callable
var scenario: String
var scenario_seed: String
## The vault in the picture, or null.
var grid: VaultGrid

var _world: VaultWorld
var _drawn_from: PackedStringArray = []


func _init() -> void:
	name = String(NAME)


func _ready() -> void:
	var timer: Timer = Timer.new()
	timer.timeout.connect(_refresh)
	add_child(timer)
	timer.start(PERIOD)


# A room or the land may have been edited while another scene's tab was open.
func _enter_tree() -> void:
	redraw()


func redraw() -> void:
	_drawn_from.clear()
	_refresh.call_deferred()


func show_scenario(id: String, its_seed: String) -> void:
	scenario = id
	scenario_seed = its_seed
	_refresh.call_deferred()


func _refresh() -> void:
	var sources: PackedStringArray = [scenario, scenario_seed]
	for file: String in DirAccess.get_files_at(DATA):
		sources.append(FileAccess.get_md5(DATA.path_join(file)))
	if sources == _drawn_from or not is_inside_tree():
		return
	_drawn_from = sources
	if _world:
		_world.free()
		_world = null
	mistake = ""
	grid = make_grid.call() if make_grid else _grid_of_files()
	if grid:
		_draw_vault()
	for item: CanvasItem in covered.filter(is_instance_valid):
		# Unlike `visible`, this is not saved.
		RenderingServer.canvas_item_set_visible(item.get_canvas_item(), false)
	get_parent().update_configuration_warnings()
	drawn.emit()


func _grid_of_files() -> VaultGrid:
	mistake = VaultGrid.data_error()
	return null if mistake else VaultGrid.new()


func _draw_vault() -> void:
	var ids: PackedStringArray = Reports.data(grid).scenarios.keys()
	# Only on a change, since it rebuilds the inspector, where somebody may be typing a seed.
	if scenarios != ids:
		scenarios = ids
		get_parent().notify_property_list_changed()
	if grid.start(scenario, "", scenario_seed):
		mistake = grid.last_error
		grid = null
		return
	_world = (load(WORLD) as PackedScene).instantiate()
	add_child(_world)
	_world.show_still(grid, Rect2i(Vector2i.ZERO, grid.size()).grow(MARGIN))
