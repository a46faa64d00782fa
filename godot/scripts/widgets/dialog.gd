class_name Dialog
extends Overlay
## A question to be awaited, or a message. It takes text that is already translated.

enum Answer { CANCEL, CONFIRM, OTHER }

var _answer: Answer = Answer.CANCEL

@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _detail: Label = %Detail
@onready var _confirm: Button = %Confirm
@onready var _other: Button = %Other
@onready var _cancel: Button = %Cancel


func _ready() -> void:
	_confirm.pressed.connect(_finish.bind(Answer.CONFIRM))
	_other.pressed.connect(_finish.bind(Answer.OTHER))
	_cancel.pressed.connect(close)
	# The scene is run alone. Naming `Sample` here would slow the game's start.
	if get_tree().current_scene == self:
		var text: String = tr("Everything done since the last save will be lost.")
		ask(tr("The game is not saved"), text, tr("Leave without saving"), tr("Save first"))


## The focus starts on Cancel, so that a second Enter destroys nothing.
func ask(title: String, text: String, confirm: String, other: String = "") -> Answer:
	_present(title, text, "", [confirm, other, tr("Cancel")])
	await closed
	return _answer


func confirms(title: String, text: String, confirm: String) -> bool:
	return await ask(title, text, confirm) == Answer.CONFIRM


func tell(title: String, text: String, detail: String = "") -> void:
	_present(title, text, detail, ["", "", tr("Close")])


func set_text(text: String) -> void:
	_text.text = text


func _present(title: String, text: String, detail: String, labels: Array[String]) -> void:
	close()
	_answer = Answer.CANCEL
	_title.text = title
	_text.text = text
	_detail.text = tr("Details: %s") % detail
	_detail.visible = detail != ""
	var buttons: Array[Button] = [_confirm, _other, _cancel]
	for index: int in buttons.size():
		buttons[index].text = labels[index]
		buttons[index].visible = labels[index] != ""
	open()


func _finish(answer: Answer) -> void:
	_answer = answer
	close()
