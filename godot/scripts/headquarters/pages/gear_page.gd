class_name GearPage
extends HeadquartersPage
## What the workshops can make, their queue, and handing it all out.

## How many changes the last press of the button made; negative before any.
var _changed: int = -1


func _start() -> void:
	_changed = -1


func _write() -> void:
	var workshop: WorkshopReport = Reports.workshop(_grid)
	var shelves: Dictionary[String, RowWriter] = {
		SlotCode.TOOL: _writer("Tools"),
		SlotCode.WEAPON: _writer("Weapons"),
		SlotCode.OUTFIT: _writer("Outfits")
	}
	var can_discover: bool = ResearchText.is_possible(_grid)
	for item: String in Reports.data(_grid).items:
		var entry: ItemData = Reports.data(_grid).items[item]
		var is_owned: bool = workshop.items[item].spare + workshop.items[item].worn > 0
		if can_discover or is_owned or not entry.has_discovery:
			shelves[entry.slot].card().part(_write_item.bind(item, workshop))
	var side: RowWriter = _writer("Workshop")
	side.card().part(_write_equipping.bind(workshop))
	side.card().part(_write_queue.bind(workshop))


func _write_item(card: RowWriter, item: String, workshop: WorkshopReport) -> void:
	var entry: ItemData = Reports.data(_grid).items[item]
	var counts: ItemCountReport = workshop.items[item]
	var craft: Dictionary = Command.craft(item)
	var is_locked: bool = _grid.check_command(craft) == RefusalCode.UNDISCOVERED
	var row: InfoRow = card.row(Phrases.local(entry.name), "", Phrases.local(entry.description))
	row.as_title(Looks.icon("items", item), muted_color if is_locked else Color.WHITE)
	var owned: String = tr("Spare: %d · worn: %d") % [counts.spare, counts.worn]
	row.with_note(owned, &"NameLabel" if counts.spare > 0 else &"RowNote")
	card.effects(CampaignText.item(_grid, entry))
	var foot: RowWriter = card.foot()
	if not entry.has_work:
		var found: InfoRow = foot.row(tr("Only found in the ruins"))
		found.with_icon(Looks.ui_icon("map"), muted_color)
		found.with_note(ExpeditionText.sources(_grid, item)).as_stop()
		return
	if is_locked:
		var needs: String = tr("Discovery: %s") % Names.discovery(_grid, entry.discovery)
		var link: InfoRow = foot.row(needs).with_icon(Looks.ui_icon("lock"), muted_color)
		link.as_link(page_requested.emit.bind("research", entry.discovery))
	foot.command_button(
		tr("Craft it"), "repair", craft, tr("Work needed: %d") % entry.work, entry.cost
	)


func _write_equipping(card: RowWriter, workshop: WorkshopReport) -> void:
	var spare: int = 0
	var worn: int = 0
	for item: String in workshop.items:
		spare += workshop.items[item].spare
		worn += workshop.items[item].worn
	var row: InfoRow = card.row(tr("All gear")).as_title(icon, accent_color)
	row.with_note(tr("Spare: %d · worn: %d") % [spare, worn], &"RowNote")
	var about: String = tr("Deals all the gear afresh, each item to whom it does the most good.")
	var button: ActionButton = card.command_button(
		tr("Equip everyone"), "staff", Command.equip_all(), about
	)
	button.action = _equip_all
	if _changed > 0:
		card.heading(tr("Changes of gear: %d") % _changed)
	elif _changed == 0:
		card.note(tr("Nothing could fit better.") if spare + worn else tr("There is no gear yet."))


func _write_queue(card: RowWriter, workshop: WorkshopReport) -> void:
	if not _write_missing_room(card, EffectReport.CRAFTING):
		var most: int = Reports.data(_grid).campaign.workshop.queue
		var about: String = tr("Items are made one at a time, and paid for when ordered.")
		var head: InfoRow = card.row(tr("Queue"), "%d / %d" % [workshop.queue.size(), most], about)
		head.as_title(Looks.ui_icon("repair"), accent_color)
		var label: String = tr("Work in a day")
		card.row(label, Phrases.number(workshop.rate.total), Explanation.text(label, workshop.rate))
	var left: float = -workshop.work
	for index: int in workshop.queue.size():
		var item: String = workshop.queue[index]
		var entry: ItemData = Reports.data(_grid).items[item]
		var done: float = 0.0 if index else workshop.work
		left += entry.work
		var line: RowWriter = card.line()
		var tip: String = tr("Work done: %s of %d") % [Phrases.number(done), entry.work]
		var row: InfoRow = line.row(Phrases.local(entry.name), "", tip).with_icon(
			Looks.icon("items", item)
		)
		row.with_note(_time_for(left, workshop.rate)).with_bar(done / entry.work)
		var refund: String = tr("You get back: %s") % CampaignText.bill(_grid, entry.cost)
		line.command_button("", "close", Command.cancel(index), tr("Cancel") + "\n" + refund)
	if workshop.queue.is_empty():
		card.note(tr("Nothing has been ordered."))


func _equip_all() -> void:
	_grid.happened.connect(_on_happened)
	_grid.apply_command(Command.equip_all())
	_grid.happened.disconnect(_on_happened)
	refresh()


func _on_happened(fields: Dictionary) -> void:
	var event: VaultEvent = VaultEvent.new(fields)
	if event.type == VaultEvent.EQUIPPED:
		_changed = event.changed
