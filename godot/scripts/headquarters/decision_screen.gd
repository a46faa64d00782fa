class_name DecisionScreen
extends Overlay
## The decision that waits: its story and its answers, and then what came of the one given.
##
## It opens with the focus on the story, so that a stray press answers nothing.

@export var answer_scene: PackedScene
@export var actor_scene: PackedScene
@export var widest: float = 1000.0
## What it leaves free at each side of the screen.
@export var margin: float = 8.0
## The most that the picture takes of the screen's height.
@export_range(0.0, 1.0) var picture_share: float = 0.3

var _grid: VaultGrid
## Once answered it keeps its height, so that no button comes under the pointer.
var _least_height: float = 0.0

@onready var _panel: Control = %Panel
@onready var _body: Control = %Body
@onready var _title: Label = %Title
@onready var _faction: Label = %Faction
@onready var _emblem: TextureRect = %Emblem
@onready var _pane: ReadingPane = %Pane
@onready var _tale: Control = %Tale
@onready var _picture: StoryPicture = %Picture
@onready var _cause: Label = %Cause
@onready var _text: Label = %Text
@onready var _cast: Container = %Cast
@onready var _choice: Control = %Choice
@onready var _answers: Container = %Answers
@onready var _result: Label = %Result
@onready var _note: Label = %Note
@onready var _back: Button = %Back


func _ready() -> void:
	for change: Signal in [resized, _tale.minimum_size_changed, _choice.minimum_size_changed]:
		change.connect(_fit, CONNECT_DEFERRED)
	if Sample.is_wanted_by(self):
		show_vault(Sample.vault_with_decision())


## Does nothing if no decision waits.
func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	var decision: DecisionReport = Reports.question(_grid)
	if not decision or is_in_group(OPEN_GROUP):
		return
	pacer.start()
	_empty(_cast)
	_empty(_answers)
	pacer.add(_write_story.bind(decision))
	_cast.visible = not decision.cast.is_empty()
	for actor: ActorReport in decision.cast.values():
		pacer.add(_write_actor.bind(actor))
	for id: String in decision.answers:
		pacer.add(_write_answer.bind(decision, id))
	_result.hide()
	_note.text = tr("Time waits while you read.")
	_back.text = tr("Decide later")
	_pane.scroll_vertical = 0
	_least_height = 0.0
	_fit()
	open()
	_pane.grab_focus(Devices.is_mouse())


func _fit() -> void:
	var around: float = _panel.get_combined_minimum_size().y - _body.get_combined_minimum_size().y
	var wanted: Vector2 = _tale.get_combined_minimum_size().max(_choice.get_combined_minimum_size())
	Sizing.fit_width(_panel, minf(widest, size.x - margin * 2.0))
	Sizing.fit_height(_picture, roundf(size.y * picture_share))
	Sizing.fit_height(_body, minf(maxf(wanted.y, _least_height), size.y - around - margin * 2.0))


func _write_story(decision: DecisionReport) -> void:
	var faction: String = decision.faction
	_title.text = Phrases.local(decision.title)
	_faction.text = Names.faction(_grid, faction) if faction else ""
	_emblem.texture = Looks.icon("factions", faction) if faction else Looks.alert_icon("decision")
	_picture.show_story(_grid, decision.event, decision.picture, decision.cast)
	_text.text = Phrases.local(decision.text)
	if decision.has_recollection:
		_text.text = "%s\n%s" % [Phrases.local(decision.recollection), _text.text]
	var cause: JournalEntryReport = (
		Reports.entry(_grid, decision.cause) if decision.has_cause else null
	)
	_cause.visible = cause and cause.type == JournalEntryReport.DECISION
	if _cause.visible:
		var parts: Array = [
			Phrases.local(cause.title), cause.date.day, Phrases.local(cause.chosen.text)
		]
		_cause.text = tr("It follows from “%s”, day %d, and the choice “%s”") % parts


func _write_actor(actor: ActorReport) -> void:
	var card: Control = actor_scene.instantiate()
	var portrait: Portrait = card.get_node("%Portrait")
	var label: Label = card.get_node("%Name")
	var role: Label = card.get_node("%Role")
	var dweller: DwellerDetailReport = Reports.dweller(_grid, actor.id)
	_cast.add_child(card)
	if dweller:
		portrait.show_report(dweller)
	else:
		portrait.show_person(
			actor.look, actor.sex == SexCode.FEMALE, false, true, Figure.mood_of(50.0, false)
		)
	label.text = Phrases.local(actor.name)
	role.text = PeopleText.job(_grid, dweller) if dweller else tr("from outside")


func _write_answer(decision: DecisionReport, id: String) -> void:
	var answer: OpenAnswerReport = decision.answers[id]
	var command: Dictionary = Command.answer(id)
	var code: String = _grid.check_command(command)
	var card: AnswerCard = _add_card(answer, decision.cast)
	card.name = id
	card.button.pressed.connect(_on_answer_pressed.bind(command))
	if code:
		card.refuse(_explain(code, answer))
	else:
		card.warn(CampaignText.with_spill("", _grid, Reports.spill(_grid, command)))
	if card.get_index() == 0:
		_lead_to(card.button)
	if card.get_index() == decision.answers.size() - 1:
		card.mark_default(decision.hours_left)


func _add_card(answer: AnswerReport, cast: Dictionary[String, ActorReport]) -> AnswerCard:
	var card: AnswerCard = answer_scene.instantiate()
	_answers.add_child(card)
	card.show_answer(_grid, answer, cast)
	card.button.focus_neighbor_left = _pane.get_path()
	return card


## Where right and down go from the story.
func _lead_to(control: Control) -> void:
	_pane.focus_neighbor_right = control.get_path()
	_pane.focus_neighbor_bottom = control.get_path()


func _explain(code: String, answer: OpenAnswerReport) -> String:
	var lines: PackedStringArray = []
	for need: NeedReport in answer.needs:
		if not need.is_met:
			lines.append(tr("It needs: %s") % CampaignText.need(_grid, need))
	return "\n".join(lines) if lines else Phrases.refusal(code)


func _empty(holder: Node) -> void:
	for child: Node in holder.get_children():
		holder.remove_child(child)
		child.queue_free()


func _on_answer_pressed(command: Dictionary) -> void:
	_grid.happened.connect(_on_happened)
	_grid.apply_command(command)
	_grid.happened.disconnect(_on_happened)


func _on_happened(fields: Dictionary) -> void:
	var event: VaultEvent = VaultEvent.new(fields)
	if event.type != VaultEvent.ANSWERED:
		return
	var entry: JournalEntryReport = Reports.entry(_grid, event.entry)
	_least_height = _body.size.y
	_back.grab_focus(Devices.is_mouse())
	_empty(_answers)
	_add_card(entry.chosen, entry.cast).settle()
	_lead_to(_back)
	_result.text = Phrases.local(entry.result)
	_result.show()
	_note.text = tr("It is written in the journal.")
	_back.text = tr("Continue")
