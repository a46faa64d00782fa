class_name ToolbarActions
extends Node
## The bottom bar's buttons that are not tools, and their shortcuts.

var _game: Session
var _has_airlock: bool = false

@onready var _buttons: Dictionary[String, Button] = {
	"campaign": %ShowCampaign,
	"expeditions": %ShowSurface,
	"roster": %ShowRoster,
	"staff": %Staff,
	"graphs": %ShowGraphs,
	"undo": %Undo,
	"redo": %Redo,
}


## Ctrl+Z and Ctrl+Y work whatever the player has bound, as in any program.
func _shortcut_input(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	if not _game or not key or not key.pressed or key.echo or not HudFocus.is_free(get_viewport()):
		return
	# A Latin layout goes by the letter, and a Cyrillic one by the position of the key.
	var is_latin: bool = key.keycode >= KEY_A and key.keycode <= KEY_Z
	var code: Key = key.keycode if is_latin else key.physical_keycode
	if DeviceService.is_command(key) and code in [KEY_Z, KEY_Y]:
		get_viewport().set_input_as_handled()
		_buttons["undo" if code == KEY_Z and not key.shift_pressed else "redo"].pressed.emit()


func _unhandled_input(event: InputEvent) -> void:
	if not _game or not HudFocus.is_free(get_viewport()):
		return
	if event.is_action_pressed("help"):
		get_viewport().set_input_as_handled()
		_game.reference_requested.emit()
	for action: String in _buttons:
		if event.is_action_pressed(action):
			var key: InputEventKey = event as InputEventKey
			var is_reversed: bool = action == "undo" and key and key.shift_pressed
			get_viewport().set_input_as_handled()
			_buttons["redo" if is_reversed else action].pressed.emit()


func show_game(game: Session) -> void:
	_game = game
	_buttons["campaign"].pressed.connect(game.headquarters_requested.emit.bind(""))
	_buttons["expeditions"].pressed.connect(game.surface_requested.emit.bind(""))
	_buttons["roster"].pressed.connect(game.roster_requested.emit)
	_buttons["graphs"].pressed.connect(game.graphs_requested.emit)
	(%ShowPower as Button).pressed.connect(game.power_order_requested.emit)
	_buttons["staff"].pressed.connect(_on_staff_pressed)
	_buttons["undo"].pressed.connect(_on_step_pressed.bind(Command.undo()))
	_buttons["redo"].pressed.connect(_on_step_pressed.bind(Command.redo()))


func refresh() -> void:
	_describe("campaign", [tr("Objectives, dangers, weather, neighbours, research and gear")])
	_describe("expeditions", [tr("The map of the surface, and those who are out")])
	_buttons["expeditions"].visible = _has_airlock or VaultExpeditions.of(_game.grid).away()
	_describe("roster", [tr("Everyone who lives here")])
	_describe("graphs", [tr("Stocks and population, day by day")])
	_describe("staff", [tr("Gives out jobs for the best output today. Pinned dwellers stay put.")])
	_describe_step("undo", Command.undo())
	_describe_step("redo", Command.redo())


## It is slow, so call it only after the rooms have changed, and then call [method refresh].
func look_for_airlock() -> void:
	var kinds: Dictionary[String, KindData] = Reports.kinds(_game.grid)
	_has_airlock = Reports.rooms(_game.grid).any(
		func(room: RoomReport) -> bool: return kinds[room.kind].expeditions > 0
	)


func _describe(action: String, more: PackedStringArray) -> void:
	var label: String = tr(GameSettingsService.ACTION_LABELS[action])
	var title: String = "%s (%s)" % [label, Phrases.action_key(action)]
	_buttons[action].tooltip_text = "\n".join(PackedStringArray([title]) + more)


func _describe_step(action: String, command: Dictionary) -> void:
	var plan: PlanReport = Reports.plan_command(_game.grid, command)
	var more: PackedStringArray = PlanText.price_lines(_game.grid, plan)
	if plan.refusal:
		more.append(Phrases.refusal(plan.refusal))
	if action == "undo":
		var rules: BuildingRulesData = Reports.data(_game.grid).rules.building
		var later: String = tr("Then each hour takes %d%%, and after %d%% it is too late.")
		more.append(tr("While time stands still, everything comes back."))
		more.append(later % [rules.undo_wear, 100 - rules.refund])
		more.append(tr("A room that has been of use can no longer be undone."))
	_buttons[action].disabled = plan.refusal != ""
	_describe(action, more)


func _on_staff_pressed() -> void:
	_game.report_refusal(_game.people.staff())


## [param command] is an undo or a redo.
func _on_step_pressed(command: Dictionary) -> void:
	# The room that is being moved may be the one that the undo removes.
	if _game.selection.tool == Selection.MOVE:
		_game.selection.choose_tool(Selection.NO_TOOL)
	_game.report_refusal(_game.grid.apply_command(command))
