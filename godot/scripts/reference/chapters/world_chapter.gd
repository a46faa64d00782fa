class_name WorldChapter
extends Chapter
## The page on world traits.


func _write() -> void:
	var traits: Dictionary[String, WorldTraitData] = Reports.data(_grid).world_traits
	if traits.is_empty():
		return
	var lead: String = tr("A new game's seed draws some of these. Each gives, and each takes.")
	var icon: Texture2D = Looks.icon_or_default("world_traits", "default")
	_begin("campaign/world", tr("World traits"), icon, lead)
	for id: String in traits:
		_page.block(Phrases.local(traits[id].name))
		if id in Reports.about(_grid).world_traits:
			_page.row(tr("This world has it")).icon = Looks.icon_or_default("world_traits", id)
		_page.note(Phrases.local(traits[id].description))
		for effect: EffectLine in SetupText.trait_effects(_grid, traits[id]):
			_page.row(effect.text).icon = effect.icon
