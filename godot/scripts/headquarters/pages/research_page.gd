class_name ResearchPage
extends HeadquartersPage
## The tree of discoveries, and the chosen one in detail.

var _chosen: String = ""

@onready var _tree: DiscoveryTree = %Tree
@onready var _side: ScrollContainer = %Side


func is_in(vault: VaultGrid) -> bool:
	return super(vault) and ResearchText.is_possible(vault)


func point_at(subject: Variant) -> void:
	_chosen = subject
	refresh()
	_go_to(_tree.node_of(_chosen))


func _start() -> void:
	var ids: Array = _discoveries().keys()
	var is_open: Callable = func(one: String) -> bool:
		return not _grid.check_command(Command.research(one))
	var likely: Array = ids.filter(is_open) + ids
	var research: ResearchReport = Reports.research(_grid)
	_chosen = research.subject if research.has_subject or likely.is_empty() else likely[0]


func _write() -> void:
	var research: ResearchReport = Reports.research(_grid)
	var status: RowWriter = _writer("Status")
	status.card().part(_write_subject.bind(research))
	status.card().part(_write_rate.bind(research))
	_tree.show_research(_grid, research, _chosen, _pacer)
	var side: RowWriter = _writer("Detail")
	if _chosen:
		side.card().part(_write_detail.bind(research)).part(_write_gains).part(_write_unlocks)


func _link(all_stops: Array[Control]) -> void:
	super(all_stops)
	for stop: Control in all_stops.filter(_side.is_ancestor_of):
		stop.focus_neighbor_left = _tree.node_of(_chosen).get_path()


func _discoveries() -> Dictionary[String, DiscoveryData]:
	return Reports.data(_grid).discoveries


## No research is left to do on it.
func _is_settled(one: String, research: ResearchReport) -> bool:
	return one in research.known or one in research.ruled_out or not _discoveries()[one].has_cost


func _write_subject(card: RowWriter, research: ResearchReport) -> void:
	var about: String = tr(
		"Points gather with or without a subject, and none are lost by changing it."
	)
	if not research.has_subject:
		var is_done: bool = _discoveries().keys().all(_is_settled.bind(research))
		var idle: InfoRow = card.row(tr("Research points"), str(floori(research.points)), about)
		idle.as_title(Looks.alert_icon("research"))
		idle.with_note(
			tr("Everything is discovered") if is_done else tr("Choose a subject"), &"WarningRow"
		)
		return
	var entry: DiscoveryData = _discoveries()[research.subject]
	var row: InfoRow = card.row(
		Phrases.local(entry.name), "%d / %d" % [research.points, entry.cost], about
	)
	row.as_title(Looks.icon("discoveries", research.subject)).with_note(
		_time_for(entry.cost - research.points, research.rate)
	)
	row.with_bar(research.points / entry.cost)


func _write_rate(card: RowWriter, research: ResearchReport) -> void:
	if _write_missing_room(card, EffectReport.RESEARCH):
		return
	var label: String = tr("Points in a day")
	var row: InfoRow = card.row(
		label, Phrases.signed(research.rate.total), Explanation.text(label, research.rate)
	)
	var counts: Array = [len(research.known), _discoveries().size()]
	row.as_title(icon, accent_color).with_note(tr("Discovered: %d of %d") % counts)


func _write_detail(card: RowWriter, research: ResearchReport) -> void:
	var entry: DiscoveryData = _discoveries()[_chosen]
	var is_known: bool = _chosen in research.known
	var missing: float = entry.cost - research.points
	var row: InfoRow = card.row(Phrases.local(entry.name)).as_title(
		Looks.icon("discoveries", _chosen)
	)
	card.note(Phrases.local(entry.description))
	if is_known:
		row.with_note(Phrases.refusal(RefusalCode.ALREADY_KNOWN), &"NameLabel")
	elif _chosen in research.ruled_out:
		row.with_note(Phrases.refusal(RefusalCode.EXCLUDED), &"EntryLoss")
	elif not entry.has_cost:
		row.with_note(Phrases.refusal(RefusalCode.ONLY_FOUND))
		var source: InfoRow = card.row(ExpeditionText.secret_source(_grid, _chosen))
		source.with_icon(Looks.ui_icon("map"), accent_color)
	else:
		row.with_note(tr("Points needed: %d") % entry.cost)
		_write_forgone(card, research)
		var about: String = (
			_time_for(missing, research.rate) if missing > 0.0 else tr("There are points enough")
		)
		var is_subject: bool = research.subject == _chosen
		var label: String = tr("Being researched") if is_subject else tr("Research it")
		var button: ActionButton = card.command_button(
			label, "research", Command.research(_chosen), about
		)
		button.disabled = button.disabled or is_subject
		if not _grid.check_command(Command.research(_chosen)):
			card.note(about)
	_write_parents(card, entry, research)


func _write_gains(card: RowWriter) -> void:
	var entry: DiscoveryData = _discoveries()[_chosen]
	var lasting: Array[EffectLine] = CampaignText.perks(_grid, entry.perks)
	if lasting:
		card.heading(tr("For good"))
		card.effects(lasting)
	if entry.decree:
		card.heading(tr("While the decree is in force"))
		card.effects(CampaignText.perks(_grid, entry.decree))
		var link: InfoRow = card.row(tr("Decrees")).with_icon(Looks.ui_icon("decree"), accent_color)
		link.as_link(page_requested.emit.bind("laws", _chosen))


func _write_forgone(card: RowWriter, research: ResearchReport) -> void:
	var forgone: Array[String] = ResearchText.forgone(_discoveries(), _chosen).filter(
		func(one: String) -> bool: return one not in research.ruled_out
	)
	if forgone:
		card.warning(tr("It rules out for good:"))
	for other: String in forgone:
		var row: InfoRow = card.row(Names.discovery(_grid, other))
		row.with_icon(Looks.icon("discoveries", other)).as_link(point_at.bind(other))


func _write_parents(card: RowWriter, entry: DiscoveryData, research: ResearchReport) -> void:
	var unknown: Array[String] = entry.after.filter(
		func(one: String) -> bool: return one not in research.known
	)
	if unknown:
		card.heading(tr("Needs first"))
	for parent: String in unknown:
		var row: InfoRow = card.row(Names.discovery(_grid, parent))
		row.with_icon(Looks.icon("discoveries", parent)).as_link(point_at.bind(parent))


func _write_unlocks(card: RowWriter) -> void:
	var rows: Array[Array] = []
	for kind: String in ResearchText.kinds_opened(_grid, _chosen):
		var offer: OfferReport = Reports.offers(_grid)[kind]
		var is_open: bool = offer.is_unlocked
		var about: String = "" if is_open else PlanText.unlocks_at(_grid, offer)
		rows.append([Names.kind(_grid, kind), Looks.room_icon(kind), about])
	for item: String in Reports.data(_grid).items:
		var entry: ItemData = Reports.data(_grid).items[item]
		if entry.discovery == _chosen:
			var lines: PackedStringArray = CampaignText.lines(CampaignText.item(_grid, entry))
			rows.append([Phrases.local(entry.name), Looks.icon("items", item), "\n".join(lines)])
	var stages: Array = Reports.data(_grid).campaign.project.stages if _campaign.is_on() else []
	for at: int in stages.size():
		var stage: StageData = stages[at]
		if "discovered." + _chosen in stage.when:
			var title: String = tr("Stage %d: %s") % [at + 1, Phrases.local(stage.name)]
			rows.append([title, ProjectText.icon(_grid), Phrases.local(stage.description)])
	if rows:
		card.heading(tr("Opens the way to"))
	for parts: Array in rows:
		var picture: Texture2D = parts[1]
		card.row(str(parts[0]), "", str(parts[2])).with_icon(picture)


# Without a mouse the focus jumps to the button, or the player would have to cross the whole tree.
func _on_tree_chosen(discovery: String) -> void:
	_chosen = discovery
	refresh()
	_side.scroll_vertical = 0
	if Devices.is_mouse():
		return
	for stop: Control in stops():
		var button: ActionButton = stop as ActionButton
		if button and not button.disabled:
			_go_to(button)
