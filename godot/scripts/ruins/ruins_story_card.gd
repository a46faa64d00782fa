class_name RuinsStoryCard
extends Overlay
## The story of a room, with a button for each of its choices.

## The choice is numbered from 0. The card has closed.
signal chosen(choice: int)

## What the card leaves free above and below, on a screen that is too short for it.
@export var margin: float = 12.0

@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _choices: Container = %Choices
@onready var _pane: ScrollContainer = %Pane
@onready var _page: Control = %Page
@onready var _panel: Control = $Panel


func _ready() -> void:
	resized.connect(_fit)
	_page.minimum_size_changed.connect(_fit)
	if Sample.is_wanted_by(self):
		present(RuinsReports.state(RuinsRun.drawn("@:")).story)


func present(room: StoryRoomReport) -> void:
	_title.text = Phrases.local(room.story.name)
	_text.text = Phrases.local(room.story.text)
	for old: Node in _choices.get_children():
		old.free()
	for index: int in room.story.choices.size():
		_add(room.story.choices[index], index, room.can_pay[index])
	_pane.scroll_vertical = 0
	open()


func _add(choice: RuinsChoiceData, index: int, can_pay: bool) -> void:
	var button: Button = Button.new()
	button.name = "Choice%d" % index
	button.text = Phrases.local(choice.label)
	button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	button.disabled = not can_pay
	button.pressed.connect(_choose.bind(index))
	var terms: Label = Label.new()
	terms.text = RuinsStoryText.terms(choice, can_pay)
	terms.theme_type_variation = &"RowNote" if can_pay else &"WarningRow"
	terms.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	terms.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	button.accessibility_description = terms.text
	var pile: VBoxContainer = VBoxContainer.new()
	pile.theme_type_variation = &"Stack"
	pile.add_child(button)
	pile.add_child(terms)
	_choices.add_child(pile)


func _choose(index: int) -> void:
	close()
	chosen.emit(index)


func _fit() -> void:
	var frame: float = _panel.get_combined_minimum_size().y - _pane.custom_minimum_size.y
	var wanted: float = _page.get_combined_minimum_size().y
	Sizing.fit_height(_pane, minf(wanted, size.y - frame - margin * 2.0))
