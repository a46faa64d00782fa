class_name EndingScreen
extends Overlay
## The ending that the vault has earned, and then its own story.
##
## It opens with the focus on the text, so that a stray press doesn't close it.

## The screen has closed.
signal main_menu_requested

## A caption for each count of the ending's [code]deeds[/code].
const DEEDS: Dictionary[String, String] = {
	"hire": "Taken in",
	"birth": "Born here",
	"victory": "Incidents beaten",
	"defence": "Raids repelled",
	"storm": "Storms weathered",
	"trade": "Deals struck",
	"craft": "Items made",
	"service": "Machines serviced",
}

@export var figure_scene: PackedScene
@export var actor_scene: PackedScene
## The most that the picture takes of the screen's height.
@export_range(0.0, 1.0) var picture_share: float = 0.33

@onready var _pane: ReadingPane = %Pane
@onready var _picture: TextureRect = %Picture
@onready var _title: Label = %Title
@onready var _date: Label = %Date
@onready var _text: Label = %Text
@onready var _verdict_title: Label = %VerdictTitle
@onready var _verdict: Label = %Verdict
@onready var _tributes: Container = %Tributes
@onready var _epilogues: Label = %Epilogues
@onready var _founders: Label = %Founders
@onready var _dead: Label = %Dead
@onready var _figures: Container = %Figures


func _ready() -> void:
	resized.connect(_fit)
	if Sample.is_wanted_by(self):
		show_vault(Sample.won_vault())


## Does nothing if the vault has not won.
func show_vault(grid: VaultGrid) -> void:
	var ending: EndingReport = Reports.ending(grid)
	if not ending:
		return
	pacer.start()
	Painting.show_in(_picture, Looks.ending_picture(ending.id))
	_title.text = Phrases.local(ending.name)
	_date.text = tr("%s, day %d") % [Phrases.local(Reports.about(grid).name), ending.date.day]
	_text.text = Phrases.local(ending.text)
	var goal: Array[NeedReport] = Reports.terms(grid).win
	if goal:
		var reached: String = tr("The goal is reached: %s.") % TermsText.goal(grid, goal)
		_text.text = ("%s\n\n%s" % [_text.text, reached]).strip_edges()
	pacer.add(_write_verdict.bind(ending.legacy))
	pacer.add(_write_tributes.bind(grid, ending.legacy.tributes))
	pacer.add(_write_people.bind(grid, ending))
	pacer.add(_write_figures.bind(ending))
	_pane.scroll_vertical = 0
	_fit()
	open()
	_pane.grab_focus(Devices.is_mouse())


func _fit() -> void:
	Sizing.fit_height(_picture, roundf(size.y * picture_share))


func _write_verdict(legacy: LegacyReport) -> void:
	var paragraphs: Array = ([legacy.verdict] if legacy.has_verdict else []) + legacy.laws
	_verdict_title.text = (
		tr("What the vault became: %s") % Phrases.local(legacy.title)
		if legacy.has_title
		else tr("What came of your laws")
	)
	_verdict.text = "\n".join(paragraphs.map(Phrases.local))
	_verdict.get_parent_control().visible = not paragraphs.is_empty()


func _write_tributes(grid: VaultGrid, tributes: Array[TributeReport]) -> void:
	for old: Node in _tributes.get_children():
		old.free()
	_tributes.get_parent_control().visible = not tributes.is_empty()
	for tribute: TributeReport in tributes:
		var card: Control = actor_scene.instantiate()
		var portrait: Portrait = card.get_node("%Portrait")
		var label: Label = card.get_node("%Name")
		var story: Label = card.get_node("%Role")
		var person: ActorReport = tribute.person
		var dweller: DwellerReport = Reports.dweller(grid, person.id)
		var is_child: bool = dweller != null and dweller.is_child
		portrait.show_person(
			person.look, person.sex == SexCode.FEMALE, is_child, false, Figure.Mood.CALM
		)
		label.text = Phrases.local(person.name)
		story.text = Phrases.local(tribute.text)
		label.visible = not story.text.begins_with(label.text)
		story.theme_type_variation = &"StoryText"
		_tributes.add_child(card)


func _write_people(grid: VaultGrid, ending: EndingReport) -> void:
	_epilogues.text = "\n".join(ending.epilogues.map(Phrases.local))
	_epilogues.get_parent_control().visible = not ending.epilogues.is_empty()
	_founders.text = (
		", ".join(ending.founders.map(Phrases.local))
		if ending.founders
		else tr("None of them did.")
	)
	var dead: PackedStringArray = []
	for death: DeathReport in ending.deaths:
		dead.append("%s (%s)" % [Phrases.local(death.name), Names.death(grid, death)])
	_dead.text = ", ".join(dead) if dead else tr("Nobody. Everyone lived.")


func _write_figures(ending: EndingReport) -> void:
	var figures: Dictionary[String, int] = {
		tr("Days below"): ending.date.day,
		tr("Lived here that day"): ending.population,
		tr("Decisions made"): ending.decisions,
		tr("Discoveries made"): ending.discoveries,
	}
	for deed: String in DEEDS:
		if ending.deeds[deed] > 0:
			figures[tr(DEEDS[deed])] = ending.deeds[deed]
	for old: Node in _figures.get_children():
		old.free()
	for caption: String in figures:
		var tile: Control = figure_scene.instantiate()
		var number: Label = tile.get_node("%Number")
		var label: Label = tile.get_node("%Caption")
		number.text = str(figures[caption])
		label.text = caption
		_figures.add_child(tile)


func _on_main_menu_pressed() -> void:
	close()
	main_menu_requested.emit()
