class_name ResearchPage
extends HeadquartersPage
## The tree of discoveries, the chosen one in detail, and the decrees.

var _chosen: String = ""

@onready var _tree: DiscoveryTree = %Tree
@onready var _side: ScrollContainer = %Side


func point_at(subject: Variant) -> void:
	_chosen = subject
	refresh()
	_go_to(_tree.node_of(_chosen))


func _start() -> void:
	var ids: Array = _discoveries().keys()
	var is_open: Callable = func(one: String) -> bool: return not _campaign.check(_order(one))
	var likely: Array = ids.filter(is_open) + ids
	_chosen = _campaign.research().get("subject", likely[0] if likely else "")


func _write() -> void:
	var research: Dictionary = _campaign.research()
	var status: RowWriter = _writer("Status")
	_write_subject(status.card(), research)
	_write_rate(status.card(), research)
	_tree.show_research(_grid, research, _chosen)
	var side: RowWriter = _writer("Detail")
	if _chosen:
		_write_detail(side.card(), research)
	_write_decrees(side, research)


func _link(all_stops: Array[Control]) -> void:
	super(all_stops)
	for stop: Control in all_stops.filter(_side.is_ancestor_of):
		stop.focus_neighbor_left = _tree.node_of(_chosen).get_path()


func _discoveries() -> Dictionary:
	return _grid.DATA["discoveries"]


func _order(discovery: String) -> Dictionary:
	return {"type": "research", "discovery": discovery}


func _write_subject(card: RowWriter, research: Dictionary) -> void:
	var points: float = research["points"]
	var about: String = tr(
		"Points gather with or without a subject, and none are lost by changing it."
	)
	if "subject" not in research:
		var is_done: bool = len(research["known"]) == _discoveries().size()
		var idle: InfoRow = card.row(tr("Research points"), str(floori(points)), about)
		idle.as_title(Looks.alert_icon("research"))
		idle.with_note(
			tr("Everything is discovered") if is_done else tr("Choose a subject"), &"WarningRow"
		)
		return
	var subject: String = research["subject"]
	var entry: Dictionary = _discoveries()[subject]
	var rate: Dictionary = research["rate"]
	var cost: float = entry["cost"]
	var row: InfoRow = card.row(Phrases.of(entry), "%d / %d" % [points, cost], about)
	row.as_title(Looks.icon("discoveries", subject)).with_note(_time_for(cost - points, rate))
	row.with_bar(points / cost)


func _write_rate(card: RowWriter, research: Dictionary) -> void:
	if _write_missing_room(card, "research"):
		return
	var rate: Dictionary = research["rate"]
	var label: String = tr("Points in a day")
	var row: InfoRow = card.row(label, Phrases.signed(rate["total"]), Explanation.of(label, rate))
	var counts: Array = [len(research["known"]), _discoveries().size()]
	row.as_title(icon, accent_color).with_note(tr("Discovered: %d of %d") % counts)


func _write_detail(card: RowWriter, research: Dictionary) -> void:
	var entry: Dictionary = _discoveries()[_chosen]
	var rate: Dictionary = research["rate"]
	var is_known: bool = _chosen in research["known"]
	var missing: float = entry["cost"] - research["points"]
	var row: InfoRow = card.row(Phrases.of(entry)).as_title(Looks.icon("discoveries", _chosen))
	card.note(Phrases.of(entry, "description"))
	if is_known:
		row.with_note(Phrases.refusal("already_known"), &"NameLabel")
	else:
		row.with_note(tr("Points needed: %d") % entry["cost"])
		var about: String = (
			_time_for(missing, rate) if missing > 0.0 else tr("There are points enough")
		)
		var is_subject: bool = research.get("subject") == _chosen
		var label: String = tr("Being researched") if is_subject else tr("Research it")
		var button: ActionButton = card.command_button(label, "research", _order(_chosen), about)
		button.disabled = button.disabled or is_subject
		if not _campaign.check(_order(_chosen)):
			card.note(about)
	_write_parents(card, entry, research)
	if "decree" in entry:
		card.heading(tr("While the decree is in force"))
		card.effects(_perks(entry["decree"]))
	_write_unlocks(card)


func _write_parents(card: RowWriter, entry: Dictionary, research: Dictionary) -> void:
	var after: Array = entry["after"]
	var unknown: Array = after.filter(
		func(one: String) -> bool: return one not in research["known"]
	)
	if unknown:
		card.heading(tr("Needs first"))
	for parent: String in unknown:
		var row: InfoRow = card.row(Phrases.named(_grid, "discoveries", parent))
		row.with_icon(Looks.icon("discoveries", parent)).as_link(point_at.bind(parent))


func _write_unlocks(card: RowWriter) -> void:
	var rows: Array[Array] = []
	for item: String in _grid.DATA["items"]:
		var entry: Dictionary = _grid.DATA["items"][item]
		if entry.get("discovery") == _chosen:
			var lines: PackedStringArray = CampaignText.lines(CampaignText.item(_grid, entry))
			rows.append([Phrases.of(entry), Looks.icon("items", item), "\n".join(lines)])
	var stages: Array = _grid.DATA["campaign"]["project"]["stages"] if _campaign.is_on() else []
	for at: int in stages.size():
		var stage: Dictionary = stages[at]
		if "discovered." + _chosen in stage["when"]:
			var title: String = tr("Stage %d: %s") % [at + 1, Phrases.of(stage)]
			rows.append([title, Looks.alert_icon("project"), Phrases.of(stage, "description")])
	if rows:
		card.heading(tr("Opens the way to"))
	for parts: Array in rows:
		var picture: Texture2D = parts[1]
		card.row(str(parts[0]), "", str(parts[2])).with_icon(picture)


func _write_decrees(writer: RowWriter, research: Dictionary) -> void:
	var card: RowWriter
	for discovery: String in _discoveries():
		var entry: Dictionary = _discoveries()[discovery]
		if "decree" not in entry or discovery not in research["known"]:
			continue
		if not card:
			card = writer.card()
			card.heading(tr("Decrees")).with_icon(Looks.ui_icon("decree"), accent_color)
		var about: String = "\n".join(CampaignText.lines(_perks(entry["decree"])))
		var decree: Dictionary = {"type": "decree", "discovery": discovery}
		var is_on: bool = discovery in research["decrees"]
		card.switch(Phrases.of(entry), is_on, decree, about)


# Without a pointer, the way to the button would lead across the rest of the tree.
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
