class_name ChargeRows
extends Object
## The rows about charging the great project, which the HUD and Headquarters both show.


## The charge, how it is going, the crew, what it draws, and a button to start or stop.
static func write(rows: RowWriter, grid: VaultGrid, finale: FinaleReport) -> void:
	var entry: FinaleData = Reports.data(grid).campaign.project.finale
	var about: String = Phrases.local(entry.description)
	var row: InfoRow = rows.heading(Phrases.local(entry.name), "%d%%" % finale.charge, about)
	row.with_icon(Looks.alert_icon("switch")).with_bar(finale.charge / ProjectText.FULL_CHARGE)
	rows.status(ProjectText.charge_status(grid, finale))
	if ProjectText.is_charged(finale):
		return
	var crew: String = Tr.text("The haulers' work, against a full crew's. It sets the pace.")
	rows.row(Tr.text("Crew"), "%d%%" % finale.crew, crew).with_icon(Looks.ui_icon("people"))
	write_uses(rows, grid, finale.uses)
	var label: String = (
		Tr.text("Stop charging") if finale.is_charging else Tr.text("Start charging")
	)
	var leak: String = Tr.text("While it is off, the charge falls by %d%% a day.") % entry.leak
	rows.buttons().command_button(label, "switch", Command.charge(not finale.is_charging), leak)


static func write_uses(rows: RowWriter, grid: VaultGrid, uses: Dictionary[String, int]) -> void:
	for id: String in uses:
		var draw: String = Phrases.per_day(-uses[id])
		var first: String = Tr.text("Charging takes this ahead of every room.")
		rows.row(Names.resource(grid, id), draw, first).with_icon(Looks.resource_icon(id))
