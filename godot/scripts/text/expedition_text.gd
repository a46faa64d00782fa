class_name ExpeditionText
extends Object
## Phrases and icons for places, travellers and their reports. An effect is as in [CampaignText].

## The fields of an item's or a skill's edge.
const NUMBERS: Dictionary[String, String] = {
	"health": "Health", "damage": "Damage", "armour": "Armour", "knives": "Knives"
}
const OUTCOMES: Dictionary[String, String] = {
	"won": "Made it through", "turned_back": "Turned back", "died": "Fell in the ruins"
}
## Each takes the traveller's name and the place's.
const RETURNS: Dictionary[String, String] = {
	"won": "%s is home with a win: %s",
	"turned_back": "%s is home, having turned back: %s",
	"died": "%s will not come home: %s",
}


static func places(grid: VaultGrid) -> Dictionary:
	return grid.DATA["expeditions"]["places"]


static func place(grid: VaultGrid, id: Variant) -> String:
	var entry: Dictionary = places(grid)[id]
	return Phrases.of(entry)


static func place_icon(id: Variant) -> Texture2D:
	var own: Texture2D = Looks.icon("places", str(id))
	return own if own != Looks.DEFAULT_ICON else Looks.icon("places", "default")


static func number_icon(number: String) -> Texture2D:
	return Looks.icon("ruins/icons", number)


## The field of a hero, and of its explanation, that one of [constant NUMBERS] adds to.
static func field_of(number: String) -> String:
	return "most_health" if number == "health" else number


static func figure(hero: Dictionary, number: String) -> String:
	if number == "health" and hero["health"] < hero["most_health"]:
		return "%d/%d" % [hero["health"], hero["most_health"]]
	return str(hero[number])


## [param sums] come from [method VaultExpeditions.explain_hero].
static func explain(sums: Dictionary, number: String) -> String:
	var sum: Dictionary = sums[field_of(number)]
	return Explanation.of(_tr(NUMBERS[number]), sum) + "\n" + _tr("Only the whole part counts.")


## What an item or a point of a skill adds to a traveller.
static func edge(entry: Variant) -> Array[Dictionary]:
	var effects: Array[Dictionary] = []
	for number: String in NUMBERS:
		if entry[number] != 0.0:
			var parts: Array = [_tr(NUMBERS[number]).to_lower(), Phrases.signed(entry[number])]
			var text: String = _tr("In the ruins: %s %s") % parts
			effects.append({"icon": number_icon(number), "text": text, "is_good": true})
	return effects


## What one find at a place is, or can be.
static func worth(grid: VaultGrid, entry: Dictionary, find: String) -> String:
	var haul: Dictionary = grid.DATA["expeditions"]["haul"]
	var goods: Dictionary = entry["salvage"] if find == "salvage" else haul["medicine"]
	match find:
		"gear":
			return _names(grid, "items", entry["gear"])
		"papers":
			var points: String = _tr("Research %s") % Phrases.signed(haul["research"])
			var known: Array = VaultCampaign.of(grid).research()["known"]
			var held: Array = entry["discoveries"]
			var left: Array = held.filter(func(id: String) -> bool: return id not in known)
			return _names(grid, "discoveries", left) if left else points
		"survivor":
			return _tr("Moves into the vault")
	return _tr("Each holds: %s") % CampaignText.bill(grid, goods).to_lower()


## The names of the places where an item can be found.
static func sources(grid: VaultGrid, item: String) -> String:
	var names: PackedStringArray = []
	for id: String in places(grid):
		if item in places(grid)[id]["gear"]:
			names.append(place(grid, id))
	return ", ".join(names)


## How it stands with one of [method VaultExpeditions.away]. A death is not told before its time.
static func progress(trip: Dictionary) -> String:
	var phrase: String = _tr("Due back in %s")
	if trip.get("outcome") == "died":
		phrase = _tr("No word. Due back in %s")
	elif "outcome" in trip:
		phrase = _tr("On the way home: %s left")
	return phrase % Phrases.hours(trip["hours_left"])


## The one of [method VaultExpeditions.away] whose [param field] is that, or an empty dictionary.
static func trip_with(grid: VaultGrid, field: String, value: Variant) -> Dictionary:
	for trip: Dictionary in VaultExpeditions.of(grid).away():
		if trip[field] == value:
			return trip
	return {}


## [param report] is an entry of the journal. So it is in the next one.
static func headline(grid: VaultGrid, report: Dictionary) -> String:
	var traveller: Dictionary = report["traveller"]
	return _tr(RETURNS[report["outcome"]]) % [Phrases.of(traveller), place(grid, report["place"])]


static func haul(grid: VaultGrid, report: Dictionary) -> Array[Dictionary]:
	var stocks: Dictionary = report["stocks"]
	var effects: Array[Dictionary] = CampaignText.stocks(grid, stocks)
	for id: String in report["items"]:
		effects.append(_gain(Looks.icon("items", id), Phrases.named(grid, "items", id)))
	for id: String in report["discoveries"]:
		var text: String = _tr("Discovery: %s") % Phrases.named(grid, "discoveries", id)
		effects.append(_gain(Looks.icon("discoveries", id), text))
	if report["research"] > 0:
		var text: String = _tr("Research %s") % Phrases.signed(report["research"])
		effects.append(_gain(Looks.alert_icon("research"), text))
	for survivor: Dictionary in report["survivors"]:
		var text: String = _tr("%s moves in") % Phrases.of(survivor)
		effects.append(_gain(Looks.icon("ruins/things", "survivor"), text))
	return effects


static func reward(grid: VaultGrid, id: Variant) -> Array[Dictionary]:
	var outcome: Dictionary = places(grid)[id]["reward"]
	return CampaignText.outcome(grid, outcome)


static func _gain(icon: Texture2D, text: String) -> Dictionary:
	return {"icon": icon, "text": text, "is_good": true}


static func _names(grid: VaultGrid, table: String, ids: Variant) -> String:
	var names: PackedStringArray = []
	for id: String in ids:
		names.append(Phrases.named(grid, table, id))
	return ", ".join(names)


static func _tr(message: String) -> String:
	return TranslationServer.translate(message)
