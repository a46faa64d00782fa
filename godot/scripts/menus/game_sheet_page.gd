class_name GameSheetPage
extends CardPage
## The body of a [GameSheet].

## Null for a running game.
var _game: ChronicleGameReport

@onready var _picture: TextureRect = %Picture


func show_running(grid: VaultGrid) -> void:
	_game = null
	_picture.texture = Looks.icon_or_default("sites", Reports.about(grid).scenario)
	show_vault(grid)


func show_finished(game: ChronicleGameReport, picture: Texture2D) -> void:
	_game = game
	_picture.texture = picture
	# It is only for its site's data. If the site has gone with a mod, it has the shared data.
	var grid: VaultGrid = VaultGrid.new()
	grid.start(game.scenario, "", "1")
	show_vault(grid)


func _write() -> void:
	if _game:
		_write_finished(_writer("Facts"), _writer("Story"))
	else:
		_write_running(_writer("Facts"), _writer("Story"))


func _write_running(facts: RowWriter, story: RowWriter) -> void:
	var about: AboutReport = Reports.about(_grid)
	var site: ScenarioData = TermsText.scenario(_grid)
	facts.row(Phrases.local(site.name)).styled(&"CardTitle").as_stop()
	facts.note(Phrases.local(site.description))
	facts.row(SetupText.aim(_grid))
	facts.note(tr("Seed: %s") % about.seed)
	_write_traits(about.world_traits)
	if site.rising:
		SetupRows.write_rising(story.card(), _grid)
	if site.campaign:
		var title: String = SetupText.difficulty(_grid, about.difficulty, about.has_own_dials)
		_write_dials(story.card(), title, about.dials)


func _write_finished(facts: RowWriter, story: RowWriter) -> void:
	var hardness: String = SetupText.difficulty(_grid, _game.difficulty, _game.dials != null)
	var title: InfoRow = facts.row(ChronicleText.outcome(_game)).styled(&"CardTitle").as_stop()
	title.with_note(ChronicleText.date(_game.finished_at))
	facts.row(Phrases.local(_game.scenario_name), hardness)
	facts.row(tr("Days below"), str(_game.day))
	facts.row(tr("Lived here that day"), str(_game.population))
	facts.row(tr("The largest population"), str(_game.peak))
	facts.row(tr("Deaths"), str(_game.deaths))
	_write_traits(_game.world_traits)
	if _game.dials:
		_write_dials(story.card(), hardness, _game.dials)
	if _game.story:
		var card: RowWriter = story.card()
		for paragraph: Dictionary in _game.story:
			card.row(Phrases.local(paragraph)).styled(&"StoryText").as_stop()
	if _game.choices:
		var card: RowWriter = story.card()
		card.heading(tr("Decisions"), str(_game.choices.size()))
		for choice: PastChoiceReport in _game.choices:
			var row: InfoRow = card.row(Phrases.local(choice.title), tr("Day %d") % choice.day)
			row.styled(&"RowLabel", &"RowNote").as_stop().with_note(Phrases.local(choice.answer))


func _write_traits(ids: Array[String]) -> void:
	var cards: RowWriter = _writer("Traits")
	for id: String in ids:
		SetupRows.write_trait(cards.card(), _grid, id)


func _write_dials(card: RowWriter, title: String, dials: DialsReport) -> void:
	card.row(title).as_title(Looks.ui_icon("dangers"), muted_color).with_note(tr("Difficulty"))
	var lines: Array[EffectLine] = []
	for dial: String in SetupText.DIALS:
		if dial != "project" or TermsText.has_project(_grid):
			var text: String = "%s %d%%" % [tr(SetupText.DIALS[dial]), dials.raw[dial]]
			lines.append(EffectLine.neutral(null, text))
	card.effects(lines, 220.0)
