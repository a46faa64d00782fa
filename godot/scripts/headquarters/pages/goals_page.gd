class_name GoalsPage
extends HeadquartersPage
## The objectives, the great project, and the endings that it can bring.

@export var project_picture: Texture2D
## The countdown to the Long Winter turns to a warning with this many days left.
@export var late_days: int = 12
## The pictures of the endings that finishing today would not bring.
@export var distant_tint: Color = Color(0.6, 0.6, 0.65)


func _write() -> void:
	var project: Dictionary = _campaign.project()
	_write_objectives(_writer("Objectives"))
	var cards: RowWriter = _writer("Project")
	_write_project(cards.card(Color.TRANSPARENT, project_picture), project)
	if "ending" in project:
		_write_win(cards.card(accent_color), str(project["ending"]))
	elif project["built"] < len(project["stages"]):
		_write_work(cards.card(), project)
	var stages: RowWriter = _writer("Stages")
	for at: int in len(project["stages"]):
		_write_stage(stages, project, at)
	var endings: RowWriter = _writer("Endings")
	for ending: String in _rules()["endings"]:
		_write_ending(endings, project, ending)


func _rules() -> Dictionary:
	return _grid.DATA["campaign"]


func _write_objectives(writer: RowWriter) -> void:
	var goals: Dictionary = _campaign.goals()
	var wait: String = Phrases.hours(_rules()["goals"]["swap_hours"])
	var swapping: String = tr("Takes another objective in its place, once in %s.") % wait
	for objective: String in goals:
		var entry: Dictionary = _grid.DATA["objectives"][objective]
		var reward: Dictionary = entry["reward"]
		var done: float = goals[objective]["progress"]
		var count: float = goals[objective]["count"]
		var card: RowWriter = writer.card()
		var tip: String = tr("Done: %d of %d. The reward comes by itself.") % [done, count]
		var row: InfoRow = card.row(Phrases.of(entry), "%d / %d" % [done, count], tip)
		row.styled(&"EntryValue").with_icon(icon, accent_color).with_bar(done / count, accent_color)
		var line: RowWriter = card.foot().line()
		line.effects(CampaignText.outcome(_grid, reward), 130.0)
		line.command_button(
			tr("Swap"), "swap", {"type": "swap_goal", "objective": objective}, swapping
		)
	if goals.is_empty():
		writer.card().note(Phrases.refusal("no_goal"))


func _write_project(card: RowWriter, project: Dictionary) -> void:
	var entry: Dictionary = _rules()["project"]
	var counts: Array = [project["built"], len(project["stages"])]
	var tip: String = "%s: %s" % [tr("Stages built"), tr("%d of %d") % counts]
	card.row(Phrases.of(entry), "%d / %d" % counts, tip).styled(&"CardTitle")
	card.note(Phrases.of(entry, "description"))
	if "long_winter" not in project:
		return
	var winter: Dictionary = _grid.DATA["weather"]["long_winter"]
	var first: int = project["long_winter"]
	var left: int = first - _today()
	var when: String = tr("in %s") % (tr("%d d") % left) if left > 0 else tr("has come")
	var about: String = "%s\n%s" % [tr("From day %d") % first, Phrases.of(winter, "description")]
	var is_late: bool = left <= late_days
	var row: InfoRow = card.row(Phrases.of(winter), when, about)
	row.with_icon(Looks.icon("weather", "long_winter"))
	row.styled(&"RowLabel", &"EntryLoss" if is_late else &"EntryValue")
	row.with_bar(float(_today()) / first, bad_color if is_late else muted_color)


func _write_work(card: RowWriter, project: Dictionary) -> void:
	var at: int = project["built"]
	var stage: Dictionary = _rules()["project"]["stages"][at]
	var price: Dictionary = project["stages"][at]["price"]
	var loads: float = project["loads"]
	var needed: int = stage["loads"]
	var tip: String = tr("Loads in place: %d of %d") % [loads, needed]
	var title: String = tr("Stage %d: %s") % [at + 1, Phrases.of(stage)]
	var row: InfoRow = card.row(title, "%d / %d" % [loads, needed], tip)
	row.as_title(Looks.alert_icon("project")).with_note(Phrases.of(stage, "description"))
	var bar: Meter = row.with_bar(loads / needed, accent_color)
	bar.segments = needed
	if "hours_to_load" in project:
		bar.pending = 1.0 / needed
		card.note(
			(
				tr("A load is going up, and is in place in %s.")
				% Phrases.hours(project["hours_to_load"])
			)
		)
	_write_needs(card, project["stages"][at]["needs"])
	var line: RowWriter = card.buttons()
	var takes: String = tr("A load takes %s to go up.") % Phrases.hours(stage["hours"])
	line.command_button(tr("Deliver a load"), "project", {"type": "deliver"}, takes, price)
	var reserve: String = tr("Sends each load by itself, if the vault can do without it.")
	reserve += "\n" + tr("Power, water and food must stay %d%% full, and last at least %s.")
	var days: String = Phrases.hours(_grid.DATA["rules"]["alerts"]["hours_left"])
	reserve %= [_rules()["goals"]["reserve"], days]
	var is_automatic: bool = project["is_automatic"]
	line.switch(tr("Deliver automatically"), is_automatic, {"type": "auto_deliver"}, reserve)
	if "waits_for" in project:
		var short: String = Phrases.resource(_grid, str(project["waits_for"])).to_lower()
		card.note(
			tr("The next load is held back, so that the vault is not left short: %s.") % short
		)


func _write_win(card: RowWriter, ending: String) -> void:
	var entry: Dictionary = _rules()["endings"][ending]
	var row: InfoRow = card.row(Phrases.of(entry)).as_title(Looks.alert_icon("project"))
	row.with_note(tr("The work is done, and life goes on."))
	card.effects(_perks(entry["perks"]))
	card.buttons().button(tr("Read the ending"), Looks.ui_icon("journal"), ending_requested.emit)


func _write_stage(writer: RowWriter, project: Dictionary, at: int) -> void:
	var stage: Dictionary = _rules()["project"]["stages"][at]
	var price: Dictionary = project["stages"][at]["price"]
	var built: int = project["built"]
	var card: RowWriter = writer.card(accent_color if at == built else Color.TRANSPARENT)
	var bill: String = (
		tr("Loads: %d. Each costs: %s") % [stage["loads"], CampaignText.bill(_grid, price)]
	)
	var tip: String = "%s\n%s" % [Phrases.of(stage, "description"), bill]
	var row: InfoRow = card.row("%d. %s" % [at + 1, Phrases.of(stage)], "", tip).styled(
		&"EntryValue"
	)
	var needed: int = stage["loads"]
	var loads: float = project["loads"] if at == built else needed * int(at < built)
	row.with_bar(loads / needed, accent_color).segments = needed
	if at < built:
		row.with_icon(Looks.ui_icon("check"), good_color)
		card.note(tr("Finished"))
	elif at == built:
		row.with_icon(Looks.ui_icon("project"), accent_color)
		card.note(tr("Being built"))
	else:
		row.with_icon(Looks.ui_icon("lock"), muted_color)
		_write_needs(card, project["stages"][at]["needs"])
	card.effects(_perks(stage["perks"]), 170.0)


func _write_ending(writer: RowWriter, project: Dictionary, ending: String) -> void:
	var entry: Dictionary = _rules()["endings"][ending]
	var is_ours: bool = project.get("ending", project.get("likely_ending")) == ending
	var card: RowWriter = writer.card(accent_color if is_ours else Color.TRANSPARENT)
	card.banner(Looks.icon("endings", ending), Color.WHITE if is_ours else distant_tint)
	card.row(Phrases.of(entry)).styled(&"EntryValue").with_note(Phrases.of(entry, "hint")).as_stop()
	if "ending" not in project:
		_write_needs(card, project["endings"][ending])
	if is_ours:
		card.heading(tr("Your ending") if "ending" in project else tr("If you finished today"))


func _write_needs(writer: RowWriter, needs: Variant) -> void:
	for need: Dictionary in needs:
		var is_met: bool = need["is_met"]
		var figure: String = CampaignText.need_figure(need)
		var tip: String = tr("What the vault has, and what is needed.") if figure else ""
		var row: InfoRow = writer.row(CampaignText.need_name(_grid, need), figure, tip)
		row.styled(&"RowLabel", &"RowLabel")
		row.with_icon(
			Looks.ui_icon("check" if is_met else "close"), good_color if is_met else bad_color
		)
		var measure: PackedStringArray = str(need["measure"]).split(".")
		if measure[0] == "discovered" and not is_met:
			row.as_link(page_requested.emit.bind("research", measure[1]))
