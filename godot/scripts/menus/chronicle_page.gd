class_name ChroniclePage
extends CardPage
## One part of the chronicle. A long one is shown a leaf at a time, so that it opens quickly.

signal game_chosen(game: ChronicleGameReport, picture: Texture2D)

## In the order of the screen's tabs.
enum Part { GAMES, ENDINGS, STORIES, ACHIEVEMENTS }

@export var plate_scene: PackedScene
## How many games or stories are shown at once.
@export var leaf_size: int = 12
## It dims the picture of what has not been found or earned.
@export var unknown_tint: Color = Color(0.42, 0.45, 0.56)

var _chronicle: GameChronicle
var _report: ChronicleReport
var _part: Part = Part.GAMES
var _leaf: int = 0

@onready var _count: Label = %Count
@onready var _scroll: ScrollContainer = %Scroll


func read(chronicle: GameChronicle) -> void:
	_chronicle = chronicle
	_report = ChronicleReports.report(chronicle)


func turn_to(part: Part) -> void:
	_part = part
	_leaf = 0
	show_vault(VaultGrid.new())


func _write() -> void:
	var writers: Array[Callable] = [_write_games, _write_endings, _write_stories, _write_deeds]
	writers[_part].call(_writer("Cards"), _writer("Pager"))


func _write_games(cards: RowWriter, pager: RowWriter) -> void:
	var is_won: Callable = func(game: ChronicleGameReport) -> bool:
		return game.outcome == GameOutcomeCode.WON
	var counts: Array = [_report.games.size(), _report.games.filter(is_won).size()]
	_count.text = tr("Games finished: %d, won: %d") % counts
	if _report.games.is_empty():
		var card: RowWriter = cards.card()
		card.row(tr("Nothing is written here yet")).as_title(Looks.ui_icon("journal"), muted_color)
		card.note(tr("Each campaign that you win or lose will be kept here, with its story."))
	for game: ChronicleGameReport in _on_leaf(pager, _report.games):
		var image: Image = _chronicle.picture(game.key)
		var picture: Texture2D = Looks.icon_or_default("sites", game.scenario)
		if image:
			picture = ImageTexture.create_from_image(image)
		var card: RowWriter = cards.card()
		_write_plate(card, picture, true)
		var title: InfoRow = card.row(Phrases.local(game.name), tr("Day %d") % game.day)
		title.as_link(game_chosen.emit.bind(game, picture)).styled(&"EntryLink", &"RowNote")
		title.with_note(
			ChronicleText.outcome(game), &"EntryGain" if is_won.call(game) else &"EntryLoss"
		)
		var hardness: String = SetupText.difficulty(_grid, game.difficulty, game.dials != null)
		card.note("%s · %s" % [Phrases.local(game.scenario_name), hardness])
		card.buttons().button(tr("Read"), null, game_chosen.emit.bind(game, picture))


func _write_endings(cards: RowWriter, _pager: RowWriter) -> void:
	var found: int = 0
	for ending: FoundEndingReport in _report.endings:
		found += int(ending.is_found)
		var picture: Texture2D = Looks.icon("endings", ending.id)
		if picture == Looks.DEFAULT_ICON:
			picture = Looks.icon_or_default("sites", ending.scenario)
		var card: RowWriter = cards.card(accent_color if ending.is_found else Color.TRANSPARENT)
		_write_plate(card, picture, ending.is_found)
		var title: InfoRow = card.row(Phrases.local(ending.name)).styled(&"EntryValue").as_stop()
		title.with_note(_site_name(ending.scenario))
		if ending.is_found:
			title.with_icon(Looks.ui_icon("check"), good_color)
		else:
			title.with_icon(Looks.ui_icon("lock"), muted_color)
		if Phrases.local(ending.hint):
			card.note(Phrases.local(ending.hint))
	_count.text = tr("Found: %d of %d") % [found, _report.endings.size()]


func _write_stories(cards: RowWriter, pager: RowWriter) -> void:
	var met: Array = _report.stories.values().filter(
		func(story: FoundStoryReport) -> bool: return story.given > 0
	)
	_count.text = tr("Found: %d of %d") % [met.size(), _report.stories.size()]
	if met.is_empty():
		var card: RowWriter = cards.card()
		card.row(tr("Nothing is written here yet")).as_title(Looks.ui_icon("journal"), muted_color)
		card.note(tr("A story is found once you answer it. Each site and world has its own."))
	for story: FoundStoryReport in _on_leaf(pager, met):
		var is_whole: bool = story.given == story.answers
		var card: RowWriter = cards.card(accent_color if is_whole else Color.TRANSPARENT)
		var picture: Texture2D = Looks.picture("story", story.picture)
		if picture:
			card.banner(picture)
		var title: InfoRow = card.row(Phrases.local(story.title)).styled(&"EntryValue").as_stop()
		title.with_note(_site_name(story.scenario))
		var tried: InfoRow = card.foot().note(
			tr("Answers tried: %d of %d") % [story.given, story.answers]
		)
		tried.with_bar(float(story.given) / story.answers, accent_color).segments = story.answers


func _write_deeds(cards: RowWriter, _pager: RowWriter) -> void:
	var earned: int = 0
	for id: String in _report.achievements:
		var entry: AchievementReport = _report.achievements[id]
		var is_earned: bool = entry.has_earned_at
		earned += int(is_earned)
		var card: RowWriter = cards.card(accent_color if is_earned else Color.TRANSPARENT)
		var title: InfoRow = card.row(Phrases.local(entry.name))
		title.as_title(
			Looks.icon_or_default("achievements", id), Color.WHITE if is_earned else unknown_tint
		)
		title.with_note(ChronicleText.date(entry.earned_at) if is_earned else tr("Not earned yet"))
		card.note(Phrases.local(entry.description))
		if entry.opens:
			var glyph: Texture2D = Looks.ui_icon("check" if is_earned else "lock")
			var tint: Color = good_color if is_earned else warning_color
			card.foot().row(ChronicleText.opens(entry)).with_icon(glyph, tint)
	_count.text = tr("Earned: %d of %d") % [earned, _report.achievements.size()]


func _write_plate(card: RowWriter, picture: Texture2D, is_known: bool) -> void:
	var plate: TextureRect = card.add(plate_scene)
	plate.texture = picture
	plate.self_modulate = Color.WHITE if is_known else unknown_tint


func _site_name(id: String) -> String:
	return Phrases.local(Reports.data(_grid).scenarios[id].name) if id else ""


## Writes the buttons that turn the leaves, and returns what is on the present one.
func _on_leaf(pager: RowWriter, listed: Array) -> Array:
	var leaves: int = ceili(float(listed.size()) / leaf_size)
	if leaves > 1:
		pager.button(tr("Previous"), null, _turn_leaf.bind(posmod(_leaf - 1, leaves)))
		pager.button(tr("Next"), null, _turn_leaf.bind((_leaf + 1) % leaves))
		_count.text += " · " + tr("page %d of %d") % [_leaf + 1, leaves]
	return listed.slice(_leaf * leaf_size, (_leaf + 1) * leaf_size)


func _turn_leaf(leaf: int) -> void:
	_leaf = leaf
	refresh()
	_scroll.scroll_vertical = 0
