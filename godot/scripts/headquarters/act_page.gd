class_name ActPage
extends CardPage
## What the present act brings, and its test. It is the body of the [ActScreen].

## Whether it tells a save from before the acts what is new.
var is_welcome: bool = false


## Frees its rows.
func clear() -> void:
	put_away()
	for row: Node in %Lead.get_children() + %Cards.get_children():
		row.queue_free()


func _write() -> void:
	var act: ActReport = Reports.act(_grid)
	var lead: RowWriter = _writer("Lead")
	if is_welcome:
		lead.card(accent_color).part(_write_welcome.bind(act))
	else:
		lead.row(Phrases.local(ActText.entry(_grid, act).description)).styled(&"StoryText")
	var cards: RowWriter = _writer("Cards")
	_write_novelties(cards, act)
	if act.has_test:
		cards.card(warning_color).part(TestCard.write.bind(_grid, act))


func _write_welcome(card: RowWriter, act: ActReport) -> void:
	var welcome: WelcomeData = ActText.entry(_grid, act).welcome
	card.row(tr("The campaign is now played in acts, and each ends in a test.")).as_stop()
	card.note(
		tr("Your rooms, people and discoveries are kept. The project now needs a crew to haul.")
	)
	if Reports.data(_grid).charter.laws:
		card.note(tr("Dwellers now have pasts, ties and wishes, and the vault can pass laws."))
	var gifts: Array[EffectLine] = CampaignText.stocks(_grid, welcome.stocks)
	if welcome.insulated:
		var text: String = tr("Top floors insulated: %d") % welcome.insulated
		gifts.append(EffectLine.new(Looks.ui_icon("insulate"), text, true))
	if welcome.days:
		var text: String = tr("Days of grace: %d") % welcome.days
		gifts.append(EffectLine.new(Looks.ui_icon("pause"), text, true))
	card.effects(gifts, 300.0)


## A save that is welcomed has missed the earlier acts, so it is told of theirs too.
func _write_novelties(writer: RowWriter, act: ActReport) -> void:
	var first: int = 1 if is_welcome else act.number
	var floors: int = 0
	var fields: Array[String] = []
	for id: String in ActText.ids(_grid).slice(first - 1, act.number):
		floors += Reports.data(_grid).acts[id].floors
		fields += Reports.data(_grid).acts[id].fields
	var kinds: Array = KindText.listed(_grid).keys().filter(
		func(kind: String) -> bool:
			return ActText.opening_act(Reports.kinds(_grid)[kind]) in range(first, act.number + 1)
	)
	if not (floors or fields or kinds):
		return
	var card: RowWriter = writer.card()
	for id: String in fields:
		card.part(_write_field.bind(id))
	if floors:
		card.part(_write_floors.bind(floors))
	var offers: Dictionary[String, OfferReport] = Reports.offers(_grid)
	var is_open: Callable = func(kind: String) -> bool: return offers[kind].is_unlocked
	var is_locked: Callable = func(kind: String) -> bool: return not offers[kind].is_unlocked
	card.part(_write_kinds.bind(tr("New rooms"), kinds.filter(is_open)))
	card.part(_write_kinds.bind(tr("With more dwellers or research"), kinds.filter(is_locked)))


func _write_field(card: RowWriter, id: String) -> void:
	var field: FieldData = Reports.data(_grid).fields[id]
	var row: InfoRow = card.row(Phrases.local(field.name)).as_title(Looks.icon("fields", id))
	row.with_note(Phrases.local(field.description))


func _write_floors(card: RowWriter, floors: int) -> void:
	var row: InfoRow = card.row(tr("New floors to dig: %d") % floors).styled(&"EntryValue")
	row.with_icon(Looks.ui_icon("drill"), accent_color).as_stop()


func _write_kinds(card: RowWriter, heading: String, kinds: Array) -> void:
	if kinds.is_empty():
		return
	card.heading(heading).as_stop()
	var lines: Array[EffectLine] = []
	for kind: String in kinds:
		lines.append(EffectLine.neutral(Looks.room_icon(kind), Names.kind(_grid, kind)))
	card.effects(lines, 260.0)
