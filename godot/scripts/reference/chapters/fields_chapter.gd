class_name FieldsChapter
extends Chapter
## A page for each field, such as warmth, and one on the overlays.


func _write() -> void:
	for id: String in _fields:
		var entry: FieldData = _fields[id]
		var lead: String = Phrases.local(entry.description)
		_begin("fields/" + id, Phrases.local(entry.name), FieldText.icon(id), lead)
		_write_people(id, entry)
		_write_sources(id)
		_write_spread(entry)
		_write_floors(id, entry)
		_write_bands(id, entry)
		_write_incidents(id)
	_write_overlays()


func _write_people(id: String, entry: FieldData) -> void:
	var step: String = FieldText.value(_grid, id, 1)
	_page.block(tr("People"))
	_page.row(tr("Comfortable"), FieldText.band(_grid, id, entry.band))
	_page.row(tr("Mood, for each %s outside this") % step, Phrases.signed(-entry.mood), -1.0)
	_page.row(tr("Safe for health"), FieldText.band(_grid, id, FieldText.safe_band(entry)))
	_page.row(tr("Health, for each %s outside this") % step, Phrases.per_day(-entry.harm), -1.0)


func _write_sources(id: String) -> void:
	for way: int in [1, -1]:
		_page.block(tr("What raises it") if way > 0 else tr("What lowers it"))
		for kind: String in _kinds:
			if _kinds[kind].fields.get(id, 0) * way > 0:
				_kind_row(kind, FieldText.change(_grid, id, _kinds[kind].fields[id]))
		for deposit: String in Reports.data(_grid).deposits:
			var amount: int = Reports.data(_grid).deposits[deposit].fields.get(id, 0)
			if amount * way > 0:
				var title: String = Names.deposit(_grid, deposit)
				var change: String = FieldText.change(_grid, id, amount)
				_link(title, change, 0.0, Looks.deposit_icon(deposit), "deposits/" + deposit)


func _write_spread(entry: FieldData) -> void:
	_page.block(tr("How much of that gets through"))
	_page.row(tr("A wall"), _percent(entry.spread.wall))
	_page.row(tr("A floor or a ceiling"), _percent(entry.spread.floor))
	_page.row(tr("One floor of the shaft"), _percent(entry.spread.shaft))
	_page.note(tr("A room that has stopped gives off nothing."))
	_page.block(tr("Insulation"))
	if entry.insulation > 0:
		_page.row(tr("Share of the weather that it keeps out"), _percent(entry.insulation), 1.0)
		_page.row(tr("Price for each cell"), Phrases.number(_rules.building.insulation))


func _write_floors(id: String, entry: FieldData) -> void:
	_page.block(tr("Each floor's own, and its share of the weather"))
	for depth: int in maxi(entry.rock.size(), entry.surface.size()):
		var own: int = entry.rock[mini(depth, entry.rock.size() - 1)] if entry.rock else 0
		var share: int = entry.surface[depth] if depth < entry.surface.size() else 0
		var figures: String = "%s · %s" % [FieldText.value(_grid, id, own), _percent(share)]
		_page.row(tr("Floor %d") % (depth + 1), figures)
	_page.row(tr("Through the door"), _percent(entry.door))


func _write_bands(id: String, entry: FieldData) -> void:
	_page.block(tr("What rooms need"))
	for kind: String in _kinds:
		if id in _kinds[kind].bands:
			_kind_row(kind, FieldText.band(_grid, id, _kinds[kind].bands[id]))
	if entry.has_room_band:
		_page.row(tr("Any other room"), FieldText.band(_grid, id, entry.room_band))
	var label: String = tr("Efficiency, for each %s outside this") % FieldText.value(_grid, id, 1)
	_page.row(label, _bonus(-entry.efficiency), -1.0)


func _write_incidents(id: String) -> void:
	var kinds: Dictionary[String, IncidentKindData] = Reports.data(_grid).incidents.kinds
	_page.block(tr("Incidents that are likelier outside these values"))
	for incident: String in kinds:
		if id in kinds[incident].causes.fields:
			var ends: Array[int] = kinds[incident].causes.fields[id].band
			_incident_row(incident, FieldText.band(_grid, id, ends))


func _write_overlays() -> void:
	var lead: String = tr("An overlay colours the vault. Its button is in the bottom right corner.")
	_begin("fields/:overlays", tr("Overlays"), Looks.ui_icon("overlay"), lead)
	for id: String in [OverlayChoice.EFFICIENCY, OverlayChoice.RISK, OverlayChoice.MOOD]:
		var its_scale: OverlayScale = OverlayScale.new(_grid, id)
		_page.block(its_scale.title)
		_page.note(its_scale.about)
	if _fields:
		_page.block(tr("Planning"))
		_page.note(tr("Point at a cell to see what its value is made of."))
		_page.note(tr("Switch to the worst day to see what the forecast will bring."))
		_page.note(tr("While you hold a room, the overlay shows what building it would change."))
