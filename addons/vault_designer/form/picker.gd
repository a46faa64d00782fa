@tool
extends PopupPanel
## Offers a list of ids with a filter. What is typed there can be a new id.

const DockText := preload("../dock_text.gd")

const SIZE: Vector2 = Vector2(380.0, 300.0)

var _choices: Dictionary
var _taken: Array
var _new_id: RegEx
var _answer: Callable
var _filter: LineEdit = LineEdit.new()
var _list: ItemList = ItemList.new()


func _init() -> void:
	var rows: VBoxContainer = VBoxContainer.new()
	add_child(rows)
	rows.add_child(_filter)
	rows.add_child(_list)
	_list.size_flags_vertical = Control.SIZE_EXPAND_FILL
	_filter.keep_editing_on_text_submit = true
	_filter.text_changed.connect(_fill)
	_filter.text_submitted.connect(func(_text: String) -> void: _pick(0))
	_list.item_activated.connect(_pick)
	_list.item_clicked.connect(_on_item_clicked)


## `choices` is id → label. With a `pattern`, any id that matches it and isn't `taken` will do.
func ask(at: Vector2, choices: Dictionary, taken: Array, pattern: String, answer: Callable) -> void:
	_choices = choices
	_taken = taken
	_new_id = RegEx.create_from_string(pattern) if pattern else null
	_answer = answer
	_filter.placeholder_text = (
		DockText.translate("Choose, or type a new one") if pattern else DockText.translate("Filter")
	)
	_filter.text = ""
	_fill("")
	popup(Rect2i(at, SIZE * get_theme_default_base_scale()))
	_filter.grab_focus()


func _fill(typed: String) -> void:
	_list.clear()
	for id: String in _choices:
		var label: String = _choices[id]
		var text: String = "%s — %s" % [id, label] if label and label != id else id
		if id not in _taken and (not typed or text.containsn(typed)):
			_list.set_item_metadata(_list.add_item(text), id)
			if id == typed:
				_list.move_item(_list.item_count - 1, 0)
	if _new_id and _new_id.search(typed) and typed not in _choices and typed not in _taken:
		_list.set_item_metadata(_list.add_item(DockText.translate("Add %s") % typed), typed)
	if _list.item_count:
		_list.select(0)


func _on_item_clicked(index: int, _at: Vector2, button: int) -> void:
	if button == MOUSE_BUTTON_LEFT:
		_pick(index)


func _pick(index: int) -> void:
	if index < _list.item_count:
		hide()
		_answer.call(_list.get_item_metadata(index))
