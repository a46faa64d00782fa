@tool
extends HBoxContainer
## The painter's controls, above the editor's 2D view.

signal scenario_chosen(id: String, its_seed: String)
signal brush_chosen
signal play_requested

const Brush := preload("brush.gd")
const DockText := preload("../dock_text.gd")

const LEVELS: int = 3

## Null while the mouse works as usual.
var brush: Brush
## A brush for each deposit and find of the scenario, by id.
var deposits: Dictionary[String, Brush] = {}

var _brushes: Dictionary[int, Brush] = {}
var _scenarios: OptionButton = OptionButton.new()
var _seed: LineEdit = LineEdit.new()
var _brush_list: OptionButton = OptionButton.new()
var _level: OptionButton = OptionButton.new()
var _play: Button = Button.new()


func _init() -> void:
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	for control: Control in [_scenarios, _seed, _brush_list, _level, _play]:
		add_child(control)
	var icon_width: int = roundi(20.0 * EditorInterface.get_editor_scale())
	for list: OptionButton in [_scenarios, _brush_list]:
		list.fit_to_longest_item = false
		list.clip_text = true
		list.custom_minimum_size.x = icon_width * 9.0
		list.add_theme_constant_override("icon_max_width", icon_width)
		list.get_popup().add_theme_constant_override("icon_max_width", icon_width)
	_scenarios.tooltip_text = DockText.translate("The scenario that is shown and painted")
	_seed.tooltip_text = DockText.translate("The seed, which lays the other deposits by lot")
	_seed.placeholder_text = DockText.translate("Seed")
	_brush_list.tooltip_text = DockText.translate("The brush. Esc puts it down.")
	for level: int in LEVELS:
		_level.add_item(DockText.translate("Level %d") % (level + 1))
	_play.text = DockText.translate("Play from here")
	_play.tooltip_text = DockText.translate("Saves, and plays this scenario from the present view")
	_play.icon = EditorInterface.get_editor_theme().get_icon(&"Play", &"EditorIcons")
	_scenarios.item_selected.connect(_choose_scenario.unbind(1))
	_seed.editing_toggled.connect(_on_seed_editing_toggled)
	_brush_list.item_selected.connect(_choose_brush.unbind(1))
	_level.item_selected.connect(_choose_brush.unbind(1))
	_play.pressed.connect(play_requested.emit)


## Lists what the preview's scenario has, and keeps the brush if that is still among it.
func show_preview(preview: VaultPreview, mod_folder: String) -> void:
	_scenarios.clear()
	for id: String in preview.scenarios:
		_scenarios.add_item(id)
	_scenarios.select(preview.scenarios.find(preview.scenario))
	if not _seed.is_editing():
		_seed.text = preview.scenario_seed
	_play.disabled = preview.grid == null
	_brush_list.disabled = preview.grid == null
	if preview.grid:
		_list_brushes(preview.grid, mod_folder)


func put_brush_down() -> void:
	_brush_list.select(0)
	_choose_brush()


func _list_brushes(grid: VaultGrid, mod_folder: String) -> void:
	var held: Brush = brush
	_brush_list.clear()
	_brushes.clear()
	deposits.clear()
	_brush_list.add_item(DockText.translate("No brush"))
	var eraser: Brush = Brush.new(Brush.Type.ERASER)
	eraser.title = DockText.translate("Eraser")
	eraser.icon = EditorInterface.get_editor_theme().get_icon(&"Eraser", &"EditorIcons")
	_add(eraser)
	var entries: Dictionary[String, DepositData] = Reports.data(grid).deposits
	for is_find: bool in [false, true]:
		_brush_list.add_separator(
			DockText.translate("Finds") if is_find else DockText.translate("Deposits")
		)
		for id: String in entries:
			if (entries[id].finds != null) == is_find:
				deposits[id] = _brush_of(Brush.Type.DEPOSIT, id, entries[id].raw, mod_folder)
				_add(deposits[id])
	_brush_list.add_separator(DockText.translate("Kinds of room"))
	var kinds: Dictionary[String, KindData] = Reports.kinds(grid)
	for id: String in kinds:
		_add(_brush_of(Brush.Type.ROOM, id, kinds[id].raw, mod_folder))
	for index: int in _brushes:
		if held and _brushes[index].type == held.type and _brushes[index].id == held.id:
			_brush_list.select(index)
	_choose_brush()


func _add(added: Brush) -> void:
	_brushes[_brush_list.item_count] = added
	_brush_list.add_icon_item(added.icon, added.title)


func _brush_of(type: Brush.Type, id: String, entry: Dictionary, mod_folder: String) -> Brush:
	var made: Brush = Brush.new(type, id)
	made.title = DockText.name_of({id: entry}, id)
	made.color = Looks.color_of(id, str(entry.get("color", "")))
	var folder: String = "rooms" if type == Brush.Type.ROOM else "deposits"
	made.icon = Looks.icon(folder, id)
	for extension: String in ["png", "svg"]:
		var path: String = "%s/art/%s/%s.%s" % [mod_folder, folder, id, extension]
		if mod_folder and ResourceLoader.exists(path):
			made.icon = load(path)
	return made


func _choose_brush() -> void:
	brush = _brushes.get(_brush_list.selected)
	_level.disabled = not brush or brush.type != Brush.Type.ROOM
	if brush:
		brush.level = _level.selected + 1
	brush_chosen.emit()


func _choose_scenario() -> void:
	if _scenarios.selected >= 0:
		scenario_chosen.emit(_scenarios.get_item_text(_scenarios.selected), _seed.text)


func _on_seed_editing_toggled(is_editing: bool) -> void:
	if not is_editing:
		_choose_scenario()
