class_name HeadquartersPage
extends CardPage
## A page of the [CampaignScreen].

signal cell_chosen(cell: Vector2i)
signal ending_requested
signal switch_thrown
## Asks for another page, to [method point_at] that subject.
signal page_requested(id: String, subject: Variant)

@export var needs_campaign: bool = true
## The pictures of what is over, still to come, or not to be.
@export var distant_tint: Color = Color(0.55, 0.55, 0.6)


func id() -> String:
	return name.to_snake_case()


## Whether that vault has this page.
func is_in(vault: VaultGrid) -> bool:
	return not needs_campaign or VaultCampaign.of(vault).is_on()


## Moves the focus to the subject of a link that was followed from another page.
func point_at(_subject: Variant) -> void:
	pass


## The title of its tab, if the data gives it one.
func title_in(_vault: VaultGrid) -> String:
	return ""


func icon_in(_vault: VaultGrid) -> Texture2D:
	return icon


func _today() -> int:
	return Reports.date(_grid).day


## Game hours from now until [param day] begins.
func _hours_until(day: int) -> float:
	var now: DateReport = Reports.date(_grid)
	return (day - now.day) * 24.0 - now.hour - now.minute / 60.0


## How long [param amount] of work takes at the daily [param rate], in words.
func _time_for(amount: float, rate: SumReport) -> String:
	if rate.total <= 0.0:
		return tr("Nobody is working on it")
	return tr("Ready in about %s") % Phrases.hours(maxf(amount / rate.total * 24.0, 1.0))


## A row for each [NeedReport], which is ticked if the condition holds.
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
		elif measure[0] == "law" and not need.is_met:
			row.as_link(page_requested.emit.bind("laws", measure[1]))


func _write_endings(writer: RowWriter, project: ProjectReport) -> void:
	var ours: String = project.ending if project.has_ending else project.likely_ending
	for ending: String in project.endings:
		var card: RowWriter = writer.card(accent_color if ending == ours else Color.TRANSPARENT)
		card.part(_write_ending.bind(project, ending, ending == ours))


func _write_ending(card: RowWriter, project: ProjectReport, ending: String, is_ours: bool) -> void:
	var entry: EndingData = Reports.data(_grid).campaign.endings[ending]
	card.banner(Looks.ending_picture(ending), Color.WHITE if is_ours else distant_tint)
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


## A button that goes to the room at [param cell], or else to the door.
func _write_room(writer: RowWriter, cell: Vector2i, about: String) -> void:
	var room: RoomReport = Reports.room_at(_grid, cell)
	var label: String = Names.room(_grid, room) if room else tr("The door")
	var picture: Texture2D = Looks.room_icon(room.kind) if room else Looks.ui_icon("door")
	writer.button(label, picture, cell_chosen.emit.bind(cell), about).keep_icon_colors()
