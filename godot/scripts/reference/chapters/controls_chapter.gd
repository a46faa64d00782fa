class_name ControlsChapter
extends Chapter
## A page for each device, with the keys as they are bound now.

const CAMERA: Array[String] = [
	"move_left", "move_right", "move_up", "move_down", "zoom_in", "zoom_out"
]


func _write() -> void:
	_write_mouse()
	_write_keys()
	_write_pad()
	_write_touch()


func _write_mouse() -> void:
	var lead: String = tr("Point at any number to see what it is made of.")
	_begin("controls/mouse", tr("Mouse"), Looks.ui_icon("mouse"), lead)
	_page.block(tr("Orders"))
	_page.row(tr("Build or select"), tr("Click"))
	_page.row(tr("Cancel"), tr("Right click"))
	_page.row(tr("Give a job"), tr("Drag a dweller"))
	_page.block(tr("The view"))
	_page.row(tr("Move the view"), tr("Drag the rock"))
	_page.row(tr("Zoom"), tr("Wheel"))
	_page.block(tr("Trackpad"))
	_page.row(tr("Move the view"), tr("Two fingers"))
	_page.row(tr("Zoom"), tr("Pinch"))


func _write_keys() -> void:
	var lead: String = tr("Keys can be changed in the settings, and work on any layout.")
	_begin("controls/keys", tr("Keyboard"), Looks.ui_icon("keyboard"), lead)
	_page.block(tr("Orders"))
	_page.row(tr("Choose a room"), _span([1, GameSettingsService.KIND_KEYS.size()]))
	_page.row(tr("Cancel"), Phrases.key_name(KEY_ESCAPE))
	_write_actions(false, false)
	_page.block(tr("The view"))
	_write_actions(false, true)


func _write_pad() -> void:
	var lead: String = tr("Whatever has the focus shows its explanation.")
	_begin("controls/pad", tr("Gamepad"), Looks.ui_icon("gamepad"), lead)
	_page.block(tr("Orders"))
	_write_action("ui_cancel", tr("Cancel"), true)
	_write_actions(true, false)
	_page.block(tr("The view"))
	_page.row(tr("Move the cursor"), tr("Left stick, d-pad"))
	_page.row(tr("Move the view"), tr("Right stick"))
	_write_actions(true, true)


func _write_touch() -> void:
	var lead: String = tr("Hold a finger on any number to see what it is made of.")
	_begin("controls/touch", tr("Touch screen"), Looks.ui_icon("touch"), lead)
	_page.block(tr("Orders"))
	_page.row(tr("Select, or see the price"), tr("Tap"))
	_page.row(tr("Build there"), tr("Tap again"))
	_page.row(tr("Give a job"), tr("Drag a dweller"))
	_page.block(tr("The view"))
	_page.row(tr("Move the view"), tr("Drag the rock"))
	_page.row(tr("Zoom"), tr("Pinch"))


func _write_actions(is_pad: bool, is_camera: bool) -> void:
	for action: String in GameSettingsService.ACTION_LABELS:
		if (action in CAMERA) == is_camera:
			_write_action(action, tr(GameSettingsService.ACTION_LABELS[action]), is_pad)


func _write_action(action: String, label: String, is_pad: bool) -> void:
	var names: PackedStringArray = InputText.bindings(action, is_pad)
	if is_pad and names:
		_page.row(label, tr("%s button") % " / ".join(names))
	elif not is_pad:
		_page.row(label, " / ".join(names) if names else Phrases.key_name(KEY_NONE))
