class_name GoalsPage
extends HeadquartersPage
## The objectives, the great project, and the endings that it can bring.

@export var project_picture: Texture2D
## The countdown to the Long Winter turns to a warning with this many days left.
@export var late_days: int = 12
## The pictures of the endings that finishing today would not bring.
@export var distant_tint: Color = Color(0.6, 0.6, 0.65)


func _write() -> void:
	var project: ProjectReport = Reports.project(_grid)
	_write_objectives(_writer("Objectives"))
	var cards: RowWriter = _writer("Project")
	_write_project(cards.card(Color.TRANSPARENT, project_picture), project)
	if project.has_ending:
		_write_win(cards.card(accent_color), project.ending)
	elif project.built < len(project.stages):
		_write_work(cards.card(), project)
	var stages: RowWriter = _writer("Stages")
	for at: int in len(project.stages):
		_write_stage(stages, project, at)
	var endings: RowWriter = _writer("Endings")
	for ending: String in _rules().endings:
		_write_ending(endings, project, ending)


func _rules() -> CampaignRulesData:
	return Reports.data(_grid).campaign


func _write_objectives(writer: RowWriter) -> void:
	var goals: Dictionary[String, GoalReport] = Reports.goals(_grid)
	var wait: String = Phrases.hours(_rules().goals.swap_hours)
	var swapping: String = tr("Takes another objective in its place, once in %s.") % wait
	for objective: String in goals:
		var entry: ObjectiveData = Reports.data(_grid).objectives[objective]
		var goal: GoalReport = goals[objective]
		var counts: Array[int] = [goal.progress, goal.count]
		var card: RowWriter = writer.card()
		var tip: String = tr("Done: %d of %d. The reward comes by itself.") % counts
		var row: InfoRow = card.row(Phrases.local(entry.name), "%d / %d" % counts, tip)
		row.styled(&"EntryValue").with_icon(icon, accent_color).with_bar(
			float(goal.progress) / goal.count, accent_color
		)
		var line: RowWriter = card.foot().line()
		line.effects(CampaignText.outcome(_grid, entry.reward), 130.0)
		line.command_button(tr("Swap"), "swap", Command.swap_goal(objective), swapping)
	if goals.is_empty():
		writer.card().note(Phrases.refusal(RefusalCode.NO_GOAL))


func _write_project(card: RowWriter, project: ProjectReport) -> void:
	var entry: ProjectData = _rules().project
	var counts: Array = [project.built, len(project.stages)]
	var tip: String = "%s: %s" % [tr("Stages built"), tr("%d of %d") % counts]
	card.row(Phrases.local(entry.name), "%d / %d" % counts, tip).styled(&"CardTitle")
	card.note(Phrases.local(entry.description))
	if not project.has_long_winter:
		return
	var winter: LongWinterData = Reports.data(_grid).weather.long_winter
	var left: int = project.long_winter - _today()
	var when: String = tr("in %s") % (tr("%d d") % left) if left > 0 else tr("has come")
	var about: String = (
		"%s\n%s" % [tr("From day %d") % project.long_winter, Phrases.local(winter.description)]
	)
	var is_late: bool = left <= late_days
	var row: InfoRow = card.row(Phrases.local(winter.name), when, about)
	row.with_icon(Looks.icon("weather", "long_winter"))
	row.styled(&"RowLabel", &"EntryLoss" if is_late else &"EntryValue")
	row.with_bar(float(_today()) / project.long_winter, bad_color if is_late else muted_color)


func _write_work(card: RowWriter, project: ProjectReport) -> void:
	var stage: StageData = _rules().project.stages[project.built]
	var price: Dictionary[String, int] = project.stages[project.built].price
	var tip: String = tr("Loads in place: %d of %d") % [project.loads, stage.loads]
	var title: String = tr("Stage %d: %s") % [project.built + 1, Phrases.local(stage.name)]
	var row: InfoRow = card.row(title, "%d / %d" % [project.loads, stage.loads], tip)
	row.as_title(Looks.alert_icon("project")).with_note(Phrases.local(stage.description))
	var bar: Meter = row.with_bar(float(project.loads) / stage.loads, accent_color)
	bar.segments = stage.loads
	if project.has_hours_to_load:
		bar.pending = 1.0 / stage.loads
		card.note(
			tr("A load is going up, and is in place in %s.") % Phrases.hours(project.hours_to_load)
		)
	_write_needs(card, project.stages[project.built].needs)
	var line: RowWriter = card.buttons()
	var takes: String = tr("A load takes %s to go up.") % Phrases.hours(stage.hours)
	line.command_button(tr("Deliver a load"), "project", Command.deliver(), takes, price)
	var reserve: String = tr("Sends each load by itself, if the vault can do without it.")
	reserve += "\n" + tr("Power, water and food must stay %d%% full, and last at least %s.")
	var days: String = Phrases.hours(Reports.data(_grid).rules.alerts.hours_left)
	reserve %= [_rules().goals.reserve, days]
	line.switch(tr("Deliver automatically"), project.is_automatic, Command.auto_deliver, reserve)
	if project.has_waits_for:
		var short: String = Names.resource(_grid, project.waits_for).to_lower()
		card.note(
			tr("The next load is held back, so that the vault is not left short: %s.") % short
		)


func _write_win(card: RowWriter, ending: String) -> void:
	var entry: EndingData = _rules().endings[ending]
	var row: InfoRow = card.row(Phrases.local(entry.name)).as_title(Looks.alert_icon("project"))
	row.with_note(tr("The work is done, and life goes on."))
	card.effects(CampaignText.perks(_grid, entry.perks))
	card.buttons().button(tr("Read the ending"), Looks.ui_icon("journal"), ending_requested.emit)


func _write_stage(writer: RowWriter, project: ProjectReport, at: int) -> void:
	var stage: StageData = _rules().project.stages[at]
	var price: Dictionary[String, int] = project.stages[at].price
	var card: RowWriter = writer.card(accent_color if at == project.built else Color.TRANSPARENT)
	var bill: String = (
		tr("Loads: %d. Each costs: %s") % [stage.loads, CampaignText.bill(_grid, price)]
	)
	var tip: String = "%s\n%s" % [Phrases.local(stage.description), bill]
	var row: InfoRow = card.row("%d. %s" % [at + 1, Phrases.local(stage.name)], "", tip).styled(
		&"EntryValue"
	)
	var loads: float = (
		project.loads if at == project.built else stage.loads * int(at < project.built)
	)
	row.with_bar(loads / stage.loads, accent_color).segments = stage.loads
	if at < project.built:
		row.with_icon(Looks.ui_icon("check"), good_color)
		card.note(tr("Finished"))
	elif at == project.built:
		row.with_icon(Looks.ui_icon("project"), accent_color)
		card.note(tr("Being built"))
	else:
		row.with_icon(Looks.ui_icon("lock"), muted_color)
		_write_needs(card, project.stages[at].needs)
	card.effects(CampaignText.perks(_grid, stage.perks), 170.0)


func _write_ending(writer: RowWriter, project: ProjectReport, ending: String) -> void:
	var entry: EndingData = _rules().endings[ending]
	var is_ours: bool = (project.ending if project.has_ending else project.likely_ending) == ending
	var card: RowWriter = writer.card(accent_color if is_ours else Color.TRANSPARENT)
	card.banner(Looks.icon("endings", ending), Color.WHITE if is_ours else distant_tint)
	(
		card
		. row(Phrases.local(entry.name))
		. styled(&"EntryValue")
		. with_note(Phrases.local(entry.hint))
		. as_stop()
	)
	if not project.has_ending:
		_write_needs(card, project.endings[ending])
	if is_ours:
		card.heading(tr("Your ending") if project.has_ending else tr("If you finished today"))


func _write_needs(writer: RowWriter, needs: Array) -> void:
	for need: NeedReport in needs:
		var figure: String = CampaignText.need_figure(need)
		var tip: String = tr("What the vault has, and what is needed.") if figure else ""
		var row: InfoRow = writer.row(CampaignText.need_name(_grid, need), figure, tip)
		row.styled(&"RowLabel", &"RowLabel")
		row.with_icon(
			Looks.ui_icon("check" if need.is_met else "close"),
			good_color if need.is_met else bad_color
		)
		var measure: PackedStringArray = need.measure.split(".")
		if measure[0] == "discovered" and not need.is_met:
			row.as_link(page_requested.emit.bind("research", measure[1]))
