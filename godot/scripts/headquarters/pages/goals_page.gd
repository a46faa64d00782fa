class_name GoalsPage
extends HeadquartersPage
## The objectives, the acts, and the present act's test or the winters that follow a win.

## The pictures of the acts that are over, or still to come.
@export var distant_tint: Color = Color(0.5, 0.5, 0.55)


func _write() -> void:
	var act: ActReport = Reports.act(_grid)
	var is_won: bool = Reports.surface(_grid).has_ending
	var acts: RowWriter = _writer("Acts")
	var cards: RowWriter = _writer("Present")
	for at: int in act.count if act else 0:
		_write_act(acts, at + 1, act.count + 1 if is_won else act.number)
	if is_won:
		_write_winters(cards, act)
	elif act:
		_write_present(cards, act)
	_write_objectives(_writer("Objectives"))


## [param present] is the number of the act that is being played.
func _write_act(writer: RowWriter, number: int, present: int) -> void:
	var act: String = ActText.ids(_grid)[number - 1]
	var entry: ActData = Reports.data(_grid).acts[act]
	var is_now: bool = number == present
	var card: RowWriter = writer.card(accent_color if is_now else Color.TRANSPARENT)
	card.banner(Looks.icon("acts/banners", act), Color.WHITE if is_now else distant_tint)
	var state: String = tr("now") if is_now else (tr("over") if number < present else tr("ahead"))
	var row: InfoRow = card.row(ActText.title(_grid, act), state)
	row.as_title(Looks.icon("acts", act)).with_note(Phrases.local(entry.question))
	row.styled(&"EntryValue", &"NameLabel" if is_now else &"RowNote")


func _write_present(writer: RowWriter, act: ActReport) -> void:
	var entry: ActData = ActText.entry(_grid, act)
	var card: RowWriter = writer.card()
	card.row(Phrases.local(entry.question)).styled(&"CardTitle").as_stop()
	card.row(Phrases.local(entry.description))
	card.effects(CampaignText.perks(_grid, entry.perks), 300.0)
	var link: InfoRow = card.foot().row(Names.project(_grid))
	link.with_icon(Looks.alert_icon("project")).as_link(page_requested.emit.bind("project", null))
	if act.has_test:
		TestCard.write(
			writer.card(bad_color if ActText.is_testing(act) else warning_color), _grid, act
		)


func _write_winters(writer: RowWriter, act: ActReport) -> void:
	var winter: LongWinterData = Reports.data(_grid).weather.long_winter
	if not (act and winter and winter.again):
		return
	var card: RowWriter = writer.card(warning_color if act.winter else Color.TRANSPARENT)
	var row: InfoRow = card.row(tr("Another winter")).as_title(Looks.icon("weather", "long_winter"))
	row.with_note(ActText.status(_grid, act), &"WarningRow" if act.winter else &"SmallLabel")
	var terms: String = tr(
		"It comes %d d after you ask, and lasts %d d. Each is harder than the one before."
	)
	card.note(terms % [winter.again.notice_days, winter.again.days])
	card.row(tr("Further winters survived"), str(act.winters))
	var about: String = tr("It cannot be called off.")
	card.buttons().command_button(tr("Call a winter"), "weather", Command.call_winter(), about)


func _write_objectives(writer: RowWriter) -> void:
	var goals: Dictionary[String, GoalReport] = Reports.goals(_grid)
	var wait: String = Phrases.hours(Reports.data(_grid).campaign.goals.swap_hours)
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
		line.effects(CampaignText.reward(_grid, objective, goal), 130.0)
		line.command_button(tr("Swap"), "swap", Command.swap_goal(objective), swapping)
	if goals.is_empty():
		writer.card().note(Phrases.refusal(RefusalCode.NO_GOAL))
