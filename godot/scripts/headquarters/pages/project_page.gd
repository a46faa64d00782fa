class_name ProjectPage
extends HeadquartersPage
## The great project: its stages and their designs, the hauling, the finale and the endings.

## A scenario with a project of its own shows its site instead.
@export var project_picture: Texture2D
@export var choice_scene: PackedScene
@export var switch_scene: PackedScene

## The index of the stage that is shown in detail. The finale's is the one after the last.
var _shown: int = 0


func is_in(vault: VaultGrid) -> bool:
	return super(vault) and TermsText.has_project(vault)


func title_in(vault: VaultGrid) -> String:
	return Names.project(vault) if TermsText.has_project(vault) else ""


func icon_in(vault: VaultGrid) -> Texture2D:
	return ProjectText.glyph(vault)


func _start() -> void:
	_shown = Reports.project(_grid).built


func _write() -> void:
	var project: ProjectReport = Reports.project(_grid)
	var count: int = project.stages.size()
	(%Stages as CardGrid).most_columns = count + int(_rules().project.finale != null)
	var steps: RowWriter = _writer("Stages")
	for at: int in count:
		_step_card(steps, at).part(_write_step.bind(project, at))
	if _rules().project.finale:
		_step_card(steps, count).part(_write_last_step.bind(project))
	var cards: RowWriter = _writer("Work")
	var choices: RowWriter = _writer("Choices")
	if _shown < count:
		cards.card().part(_write_stage.bind(project))
		for choice: ChoiceData in _rules().project.stages[_shown].choices.values():
			choices.part(_write_choice.bind(project, choice))
	elif project.has_ending:
		cards.card(accent_color).part(_write_win.bind(project.ending))
	elif _rules().project.finale:
		cards.card().part(_write_finale.bind(project))
	if project.finale and ProjectText.is_charged(project.finale):
		cards.card(accent_color).part(_write_switch)
	elif not project.has_ending:
		cards.card().part(_write_hauling.bind(project))
	_writer("Story").part(_write_story)
	_writer("Endings").part(_write_endings.bind(project))


func _write_story(writer: RowWriter) -> void:
	var picture: Texture2D = project_picture
	if TermsText.is_own_game(_grid):
		picture = Looks.icon_or_default("sites", Reports.about(_grid).scenario)
	var story: RowWriter = writer.card(Color.TRANSPARENT, picture)
	story.row(Names.project(_grid)).styled(&"CardTitle").as_stop()
	story.note(Phrases.local(_rules().project.description))


func _rules() -> CampaignRulesData:
	return Reports.data(_grid).campaign


func _show(at: int) -> void:
	_shown = at
	refresh()


func _step_card(writer: RowWriter, at: int) -> RowWriter:
	return writer.card(accent_color if at == _shown else Color.TRANSPARENT)


func _write_step(card: RowWriter, project: ProjectReport, at: int) -> void:
	var stage: StageData = _rules().project.stages[at]
	var loads: int = project.loads if at == project.built else stage.loads * int(at < project.built)
	var title: String = "%d. %s" % [at + 1, Phrases.local(stage.name)]
	var row: InfoRow = _step_row(card, title, at, project.built)
	var bar: Meter = row.with_bar(float(loads) / stage.loads, accent_color)
	bar.segments = stage.loads
	if at == project.built and project.is_loading:
		bar.pending = 1.0 / stage.loads


func _write_last_step(card: RowWriter, project: ProjectReport) -> void:
	var title: String = Phrases.local(_rules().project.finale.name)
	var share: float = float(project.has_ending)
	if project.finale:
		share = project.finale.charge / ProjectText.FULL_CHARGE
	var done: int = project.built + int(project.has_ending)
	_step_row(card, title, project.stages.size(), done).with_bar(share, accent_color)


## The row that shows the step with index [param at], when so many steps are [param done].
func _step_row(card: RowWriter, title: String, at: int, done: int) -> InfoRow:
	var row: InfoRow = card.row(title).as_link(_show.bind(at))
	if at < done:
		return row.with_icon(Looks.ui_icon("check"), good_color).with_note(tr("Finished"))
	if at == done:
		return row.with_icon(ProjectText.glyph(_grid), accent_color).with_note(tr("Under way"))
	return row.with_icon(Looks.ui_icon("lock"), muted_color).with_note(tr("To come"))


func _write_stage(card: RowWriter, project: ProjectReport) -> void:
	var stage: StageData = _rules().project.stages[_shown]
	var report: StageReport = project.stages[_shown]
	var title: String = tr("Stage %d: %s") % [_shown + 1, Phrases.local(stage.name)]
	var row: InfoRow = card.row(title).as_title(ProjectText.icon(_grid))
	row.with_note(Phrases.local(stage.description))
	if _shown >= project.built:
		_write_needs(card, report.needs)
		var bill: String = Tr.in_sentence(CampaignText.bill(_grid, report.price))
		card.row(tr("Loads: %d. Each costs: %s") % [stage.loads, bill])
	_write_effects(card, tr("Once it is built"), CampaignText.perks(_grid, stage.perks))


func _write_choice(writer: RowWriter, project: ProjectReport, choice: ChoiceData) -> void:
	var node: Control = writer.add(choice_scene)
	var heading: Label = node.get_node("%Question")
	var grid: CardGrid = node.get_node("%Designs")
	heading.text = Phrases.local(choice.name)
	grid.most_columns = choice.designs.size()
	var cards: RowWriter = writer.enter(_followed(grid))
	var reports: Dictionary[String, DesignReport] = project.stages[_shown].designs
	var is_open: bool = not choice.designs.keys().any(
		func(design: String) -> bool: return reports[design].is_chosen
	)
	for design: String in choice.designs:
		var report: DesignReport = reports[design]
		var card: RowWriter = cards.card(accent_color if report.is_chosen else Color.TRANSPARENT)
		card.part(_write_design.bind(choice.designs[design], report, is_open))
		if is_open and _shown == project.built:
			card.part(_write_offer.bind(design, report.price))


func _write_offer(card: RowWriter, design: String, price: Dictionary) -> void:
	var about: String = tr("The choice is final.")
	card.buttons().command_button(tr("Choose this"), "check", Command.choose(design), about, price)


func _write_design(card: RowWriter, entry: DesignData, report: DesignReport, is_open: bool) -> void:
	var row: InfoRow = card.row(Phrases.local(entry.name), tr("chosen") if report.is_chosen else "")
	var is_rejected: bool = not (is_open or report.is_chosen)
	row.styled(&"RowNote" if is_rejected else &"EntryValue", &"NameLabel").as_stop()
	row.with_note(Phrases.local(entry.description))
	if is_rejected:
		return
	if is_open:
		_write_needs(card, report.needs)
		_write_effects(card, tr("Paid once"), CampaignText.stocks(_grid, report.price, -1))
	_write_effects(card, tr("With each load"), CampaignText.stocks(_grid, report.cost, -1))
	_write_effects(card, tr("Once it is built"), CampaignText.perks(_grid, entry.perks))


func _write_effects(card: RowWriter, caption: String, effects: Array[EffectLine]) -> void:
	if effects:
		effects.push_front(EffectLine.neutral(null, caption + ":"))
		card.effects(effects, 260.0)


func _write_hauling(card: RowWriter, project: ProjectReport) -> void:
	if not _write_missing_room(card, EffectReport.HAULING):
		_write_haulers(card, project)
	if project.built < project.stages.size():
		card.part(_write_delivery.bind(project))


func _write_delivery(card: RowWriter, project: ProjectReport) -> void:
	var stage: StageData = _rules().project.stages[project.built]
	card.status(ProjectText.load_status(_grid, project))
	var line: RowWriter = card.buttons()
	var takes: String = tr("A load takes at least %s, and %d of hauling.")
	takes %= [Phrases.hours(stage.hours), stage.work]
	var price: Dictionary[String, int] = project.stages[project.built].price
	var glyph: String = ProjectText.icon_name(_grid)
	line.command_button(tr("Deliver a load"), glyph, Command.deliver(), takes, price)
	var reserve: String = tr("Sends each load by itself, if the vault can do without it.")
	reserve += "\n" + tr("It never spends what the forecast says will be needed.")
	line.switch(tr("Deliver automatically"), project.is_automatic, Command.auto_deliver, reserve)


func _write_haulers(card: RowWriter, project: ProjectReport) -> void:
	var kinds: Dictionary[String, EffectReport] = KindText.kinds_with(_grid, EffectReport.HAULING)
	if kinds.is_empty():
		card.row(tr("Deliveries")).as_title(ProjectText.icon(_grid))
		return
	var label: String = tr("Hauling in a day")
	var row: InfoRow = card.sum(label, Phrases.number(project.hauling.total), project.hauling)
	row.as_title(Looks.room_icon(str(kinds.keys()[0])))
	for room: RoomStateReport in Reports.room_states(_grid):
		if room.kind in kinds:
			var crew: String = tr("crew: %d of %d") % [room.crew.size(), room.jobs]
			var link: InfoRow = card.row(Names.place(_grid, room.cell), crew)
			link.styled(&"RowLabel", &"RowLabel" if room.crew else &"EntryLoss")
			link.with_icon(Looks.ui_icon("people")).as_link(cell_chosen.emit.bind(room.cell))


func _write_finale(card: RowWriter, project: ProjectReport) -> void:
	var entry: FinaleData = _rules().project.finale
	if project.finale:
		ChargeRows.write(card, _grid, project.finale)
	else:
		card.row(Phrases.local(entry.name)).as_title(Looks.alert_icon("switch"))
		card.row(tr("With a full crew, it takes"), tr("%d h") % entry.hours)
		ChargeRows.write_uses(card, _grid, project.charging_uses)
	card.note(Phrases.local(entry.description))


func _write_switch(card: RowWriter) -> void:
	var lever: GreatSwitch = card.add(switch_scene)
	if not lever.thrown.is_connected(switch_thrown.emit):
		lever.thrown.connect(switch_thrown.emit)


func _write_win(card: RowWriter, ending: String) -> void:
	var entry: EndingData = _rules().endings[ending]
	var row: InfoRow = card.row(Phrases.local(entry.name)).as_title(ProjectText.icon(_grid))
	row.with_note(tr("The work is done, and life goes on."))
	card.effects(CampaignText.perks(_grid, entry.perks))
	card.buttons().button(tr("Read the ending"), Looks.ui_icon("journal"), ending_requested.emit)
