class_name RuinsStoryText
extends Object
## What a choice in the ruins costs and brings, in words.


static func terms(choice: RuinsChoiceData, can_pay: bool) -> String:
	var parts: PackedStringArray = _side(choice.pays, -1) + _side(choice.gets, 1)
	if choice.reveals:
		parts.append(Tr.text("The whole map"))
	for breed: String in choice.stops:
		parts.append(Tr.text("Switches off every %s") % Tr.in_sentence(RuinsText.foe(breed)))
	if choice.alarm > 0:
		parts.append(Tr.text("Noise: foes come from a distance of %d") % choice.alarm)
	if not can_pay:
		parts.append(Tr.text("You can't pay for this"))
	return " · ".join(parts)


static func _side(bundle: BundleData, way: int) -> PackedStringArray:
	var counts: Dictionary[String, int] = {
		Tr.text("Health"): bundle.health, Tr.text("Armour"): bundle.armour
	}
	for thing: String in bundle.things:
		counts[RuinsText.thing(thing)] = bundle.things[thing]
	var parts: PackedStringArray = []
	for title: String in counts:
		if counts[title] > 0:
			parts.append("%s %s" % [title, Phrases.signed(counts[title] * way)])
	return parts
