class_name ChronicleScreen
extends Overlay
## The main menu's screen of finished games, endings, stories and achievements.

## The player wants to play the set-up with that code again. The screen has closed.
signal replay_requested(code: String)

@onready var _tabs: TabBar = %Tabs
@onready var _trouble: Label = %Trouble
@onready var _page: ChroniclePage = %Entries
@onready var _sheet: GameSheet = %GameSheet


func _ready() -> void:
	if Sample.is_wanted_by(self):
		open()


func _input(event: InputEvent) -> void:
	super(event)
	if not is_visible_in_tree() or _sheet.visible:
		return
	var turn: int = DeviceService.tab_step_of(event)
	if turn:
		get_viewport().set_input_as_handled()
		_tabs.grab_focus(Devices.is_mouse())
		_tabs.current_tab = posmod(_tabs.current_tab + turn, _tabs.tab_count)


func open() -> void:
	var chronicle: GameChronicle = GameChronicle.new()
	_trouble.text = ChronicleText.trouble(chronicle.load())
	_trouble.visible = _trouble.text != ""
	_page.read(chronicle)
	super()
	_page.turn_to(_tabs.current_tab as ChroniclePage.Part)


# Left to the engine, moving down from the wide tab bar would land in the middle of the page.
func _on_tabs_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_down", true) and _page.stops():
		_tabs.accept_event()
		_page.stops()[0].grab_focus()


func _on_tab_changed(tab: int) -> void:
	if is_in_group(OPEN_GROUP):
		_page.turn_to(tab as ChroniclePage.Part)


func _on_replay_requested(code: String) -> void:
	close()
	replay_requested.emit(code)
