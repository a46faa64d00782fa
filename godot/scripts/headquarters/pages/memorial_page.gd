class_name MemorialPage
extends PagedPage
## The dead, the latest first: who each was, how they died, and who mourned them.

@export var portrait_scene: PackedScene
@export var face_size: float = 52.0
@export var face_tint: Color = Color(0.8, 0.8, 0.85)


func _write() -> void:
	var graves: Array[GraveReport] = Reports.memorial(_grid)
	var epitaph: Label = %Epitaph
	epitaph.text = tr("They lived here") if graves else ""
	var writer: RowWriter = _writer("Graves")
	for grave: GraveReport in _write_pager(graves):
		writer.card().part(_write_grave.bind(grave))
	var blank: RowWriter = _writer("Blank")
	if graves.is_empty():
		blank.notice(icon, tr("There are no names on the memorial."), tr("May it stay that way."))


func _write_grave(card: RowWriter, grave: GraveReport) -> void:
	var death: DeathReport = grave.death
	var head: RowWriter = card.line()
	if death.has_look:
		var face: Portrait = head.add(portrait_scene)
		face.custom_minimum_size = Vector2.ONE * face_size
		face.self_modulate = face_tint
		var is_female: bool = death.sex == SexCode.FEMALE
		face.show_person(death.look, is_female, death.is_child, false, Figure.Mood.CALM)
	var row: InfoRow = head.row(Phrases.local(death.name))
	row.as_title(null if death.has_look else icon, muted_color)
	var facts: PackedStringArray = [tr("Day %d") % grave.date.day, Names.death(_grid, death)]
	if death.has_past:
		facts.insert(0, Phrases.local(Reports.data(_grid).pasts[death.past].name))
	row.with_note(" · ".join(facts))
	if grave.has_epitaph:
		card.row(Phrases.local(grave.epitaph))
	if grave.mourners:
		card.note(tr("Mourned by: %s") % ", ".join(grave.mourners.map(Phrases.local)))
