@tool
extends VBoxContainer
## Shows a decision's texts in one language, once with men in all its roles and once with women.

## The running game is to ask this decision.
signal ask_requested(id: String)

const Chains := preload("chains.gd")
const Document := preload("../document.gd")
const DockText := preload("../dock_text.gd")
const Values := preload("../values.gd")

const PLACEHOLDER: String = r"\{([\w-]+)(:([^|}]*)\|([^}]*))?\}"
const VAULT_NAME: String = "17"

var _document: Document
var _id: String = ""

@onready var _language: OptionButton = %Language
@onready var _ask: Button = %Ask
@onready var _reply: Label = %Reply
@onready var _pages: Dictionary[String, RichTextLabel] = {"male": %Man, "female": %Woman}


func open(document: Document) -> void:
	_document = document
	_language.item_selected.connect(_write.unbind(1))
	_ask.pressed.connect(func() -> void: ask_requested.emit(_id))


## Shows a decision, or with "" none.
func show_decision(id: String) -> void:
	if id != _id:
		tell("")
	_id = id if id and id in _document.table(Chains.FILE) else ""
	_ask.disabled = not _id
	var chosen: String = (
		_language.text if _language.text else TranslationServer.get_locale().left(2)
	)
	var languages: Dictionary = {"ru": "", "en": ""}
	for path: String in ["title", "text", "answers/*/text", "answers/*/result"]:
		for text: Variant in Values.find(_decision(), path.split("/")):
			languages.merge(Values.dict(text))
	_language.clear()
	for language: String in languages:
		_language.add_item(language)
	_language.select(maxi(languages.keys().find(chosen), 0))
	_write()


## Says what came of "Ask this now".
func tell(reply: String) -> void:
	_reply.text = reply
	_reply.visible = reply != ""


func _decision() -> Variant:
	return _document.table(Chains.FILE).get(_id) if _id else null


func _write() -> void:
	for sex: String in _pages:
		var page: RichTextLabel = _pages[sex]
		page.clear()
		if not _id:
			continue
		_add(sex, Values.at(_decision(), "title"), true)
		for recollection: Variant in Values.find(_decision(), ["recalls", "*"]):
			_add(sex, recollection, false)
		_add(sex, Values.at(_decision(), "text"), false)
		for answer: Variant in Values.find(_decision(), ["answers", "*"]):
			page.newline()
			for key: String in ["text", "result", "epilogue"]:
				_add(sex, Values.at(answer, key), key == "text")
	if not _id:
		_pages["male"].add_text(DockText.translate("Choose a decision in events.json."))


func _add(sex: String, text: Variant, is_heading: bool) -> void:
	if text == null:
		return
	var page: RichTextLabel = _pages[sex]
	if is_heading:
		page.push_color(get_theme_color("accent_color", "Editor"))
	page.add_text(_filled(DockText.local(text, _language.text), sex) + "\n")
	page.pop_all()


## Fills in `{vault}`, `{role}` and `{role:male|female}`. Anything else stays as it is written.
func _filled(text: String, sex: String) -> String:
	var roles: Array = Values.keys(Values.at(_decision(), "cast"))
	var names: Variant = _document.table("names.json").get(sex)
	var result: String = text.replace("{vault}", VAULT_NAME)
	for found: RegExMatch in RegEx.create_from_string(PLACEHOLDER).search_all(text):
		var role: int = roles.find(found.get_string(1))
		if role < 0:
			continue
		var word: String = DockText.local(Values.at(names, role), _language.text)
		if found.get_string(2):
			word = found.get_string(3 if sex == "male" else 4)
		result = result.replace(found.get_string(), word)
	return result
