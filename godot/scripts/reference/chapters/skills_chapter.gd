class_name SkillsChapter
extends Chapter
## A page for each skill: where it counts, and how it grows.


func _write() -> void:
	for id: String in Reports.data(_grid).skills:
		var lead: String = tr("Each point adds %s to a worker's effort where this skill counts.")
		lead %= _percent(_rules.effort.per_skill)
		_begin("skills/" + id, Names.skill(_grid, id), Looks.skill_icon(id), lead)
		_page.block(tr("Counts in"))
		for kind: String in _kinds:
			if _kinds[kind].work and _kinds[kind].work.skill == id:
				_kind_row(kind)
		var incident_kinds: Dictionary[String, IncidentKindData] = (
			Reports.data(_grid).incidents.kinds
		)
		for incident: String in incident_kinds:
			if incident_kinds[incident].skill == id:
				_incident_row(incident)
		_page.block(tr("How it grows"))
		_page.row(tr("A day's work"), Phrases.signed(_rules.growth.practice), 1.0)
		for kind: String in _kinds:
			if _kinds[kind].training:
				_kind_row(kind, Phrases.per_day(_kinds[kind].training.points), 1.0)
		_page.block(tr("What visitors come with"))
		_page.row(tr("Most skills"), _span(_rules.growth.first_skills))
		_page.row(tr("Their one talent"), _span(_rules.growth.talent))
