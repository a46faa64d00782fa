class_name VaultScene
extends Node2D
## Joins the model, the clock, the view, the camera and the interface.

## How many floors the first view takes in.
const FRAMED_FLOORS: int = 6

var grid: VaultGrid = VaultGrid.new()
var people: VaultPeople = VaultPeople.of(grid)
var time: VaultClock = VaultClock.of(grid)
## A vault from New game is autosaved at once, so that a defeat always has a way back.
var is_new: bool = false

var _framed: Rect2

@onready var clock: GameClock = %Clock
@onready var builder: Builder = %Builder
@onready var selection: Selection = %Selection
@onready var staffer: Staffer = %Staffer
@onready var hud: Hud = %Hud
@onready var _view: VaultView = %View
@onready var _camera: VaultCamera = %Camera
@onready var _defeat: DefeatScreen = %Defeat


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	SaveManager.begin_session(scene_file_path)
	SaveManager.recovered.connect(hud.tell_of_backup)
	SaveManager.loaded.connect(_on_loaded)
	grid.changed.connect(_frame)
	grid.happened.connect(_on_happened)
	clock.run(grid)
	_view.show_vault(grid, clock)
	selection.work_on(grid)
	builder.work_on(grid)
	staffer.work_on(grid)
	hud.show_game(self)
	_frame()
	if is_new:
		_autosave.call_deferred()


## [SaveManagerService] saves and restores this itself, beside the nodes' data.
func saved_vault() -> VaultGrid:
	return grid


func save_data() -> Dictionary:
	return {}


func load_data(_data: Dictionary) -> void:
	pass


# Not in `load_data()`, which a save with no nodes, like those of `gworld simulate`, never calls.
func _on_loaded(_slot: int) -> void:
	# An earlier listener may have changed the scene already.
	if not is_inside_tree():
		return
	# Whoever comes back to a game needs a moment to see where it stands.
	clock.gear = 0
	if time.is_lost():
		_defeat.explain(grid)


## A loaded vault may be of another size. The camera's own data comes after this.
func _frame() -> void:
	var bounds: Rect2 = _view.bounds()
	if bounds == _framed:
		return
	_framed = bounds
	var height: float = minf(bounds.size.y, FRAMED_FLOORS * VaultView.CELL.y)
	var shown: Rect2 = Rect2(bounds.position, Vector2(bounds.size.x, height))
	_camera.frame(bounds, shown.grow_side(SIDE_TOP, VaultView.HEADROOM))


func _on_happened(event: Dictionary) -> void:
	match event["type"]:
		"new_day":
			_autosave()
		"lost":
			_defeat.explain(grid)


func _autosave() -> void:
	var code: String = SaveManager.autosave()
	if code not in ["", "loading", "game_over"]:
		hud.tell("%s. %s" % [tr("Could not autosave"), Phrases.failure(code)])
