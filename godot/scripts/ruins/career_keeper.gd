class_name CareerKeeper
extends RefCounted
## Saves a [RuinsCareer], and tells the player whatever goes wrong with its file.

## How many turns and level starts have not been saved yet.
var changes: int = 0

var _career: RuinsCareer
var _dialog: Dialog
## The last failure that was reported. Reporting it at every save would keep interrupting play.
var _told: String = ""


func _init(career: RuinsCareer, dialog: Dialog) -> void:
	_career = career
	_dialog = dialog


## [param state] comes from [method RuinsCareer.load].
func tell_of_load(state: String) -> void:
	var title: String = tr("Could not load")
	var lines: PackedStringArray = [Phrases.failure(state)]
	match state:
		"empty", "ok":
			return
		"recovered":
			title = tr("The backup has been loaded")
			lines = [tr("The last save is damaged or missing, so the latest turns may be lost.")]
		"damaged":
			lines.append(tr("If you play, it will be set aside as career.json.damaged."))
		"unreadable":
			lines.append(tr("If you play, it will be set aside as career.json.original."))
		"newer":
			lines.append(tr("The file is left alone. You can play, but nothing will be saved."))
	_dialog.tell(title, "\n".join(lines), _career.last_error)


func note_change() -> void:
	changes += 1


func save() -> void:
	var code: String = _write()
	if code and code != _told:
		_told = code
		_dialog.tell(tr("Could not save"), Phrases.failure(code), _career.last_error)


## Saves what is unsaved, and asks if it can't.
func may_leave(confirm: String) -> bool:
	var code: String = _write()
	while code:
		var text: String = Phrases.failure(code)
		text += "\n" + tr("Everything done since the last save will be lost.")
		var answer: Dialog.Answer = await _dialog.ask(
			tr("Could not save"), text, confirm, tr("Try again")
		)
		if answer == Dialog.Answer.CANCEL:
			return false
		if answer == Dialog.Answer.CONFIRM:
			changes = 0
		code = _write()
	return true


func _write() -> String:
	# With no changes nothing is written, so merely opening the menu leaves a damaged file alone.
	var code: String = _career.save() if changes > 0 else ""
	if not code:
		changes = 0
		_told = ""
	return code
