class_name ExpeditionText
extends Object
## Phrases and icons for places, travellers and their reports.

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
	return (
		Explanation.of(Tr.text(NUMBERS[number]), sum)
		+ "\n"
		+ Tr.text("Only the whole part counts.")
	)


## What an item or a point of a skill adds to a traveller.
static func edge(entry: Variant) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for number: String in NUMBERS:
		if entry[number] != 0.0:
			var parts: Array = [Tr.text(NUMBERS[number]).to_lower(), Phrases.signed(entry[number])]
			var text: String = Tr.text("In the ruins: %s %s") % parts
			effects.append(EffectLine.new(number_icon(number), text, true))
	return effects


## What one find at a place is, or can be.
static func worth(grid: VaultGrid, entry: Dictionary, find: String) -> String:
	var haul: Dictionary = grid.DATA["expeditions"]["haul"]
	var goods: Dictionary = entry["salvage"] if find == "salvage" else haul["medicine"]
	match find:
		"gear":
			return _names(grid, "items", entry["gear"])
		"papers":
			var points: String = Tr.text("Research %s") % Phrases.signed(haul["research"])
			var known: Array = VaultCampaign.of(grid).research()["known"]
			var held: Array = entry["discoveries"]
			var left: Array = held.filter(func(id: String) -> bool: return id not in known)
			return _names(grid, "discoveries", left) if left else points
		"survivor":
			return Tr.text("Moves into the vault")
	return Tr.text("Each holds: %s") % CampaignText.bill(grid, goods).to_lower()


## The names of the places where an item can be found.
static func sources(grid: VaultGrid, item: String) -> String:
	var names: PackedStringArray = []
	for id: String in places(grid):
		if item in places(grid)[id]["gear"]:
			names.append(place(grid, id))
	return ", ".join(names)


## How it stands with one of [method VaultExpeditions.away]. A death is not told before its time.
static func progress(trip: Dictionary) -> String:
	var phrase: String = Tr.text("Due back in %s")
	if trip.get("outcome") == "died":
		phrase = Tr.text("No word. Due back in %s")
	elif "outcome" in trip:
		phrase = Tr.text("On the way home: %s left")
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
	return (
		Tr.text(RETURNS[report["outcome"]]) % [Phrases.of(traveller), place(grid, report["place"])]
	)


static func haul(grid: VaultGrid, report: Dictionary) -> Array[EffectLine]:
	var stocks: Dictionary = report["stocks"]
	var effects: Array[EffectLine] = CampaignText.stocks(grid, stocks)
	for id: String in report["items"]:
		effects.append(_gain(Looks.icon("items", id), Phrases.named(grid, "items", id)))
	for id: String in report["discoveries"]:
		var text: String = Tr.text("Discovery: %s") % Phrases.named(grid, "discoveries", id)
		effects.append(_gain(Looks.icon("discoveries", id), text))
	if report["research"] > 0:
		var text: String = Tr.text("Research %s") % Phrases.signed(report["research"])
		effects.append(_gain(Looks.alert_icon("research"), text))
	for survivor: Dictionary in report["survivors"]:
		var text: String = Tr.text("%s moves in") % Phrases.of(survivor)
		effects.append(_gain(Looks.icon("ruins/things", "survivor"), text))
	return effects


static func reward(grid: VaultGrid, id: Variant) -> Array[EffectLine]:
	var outcome: Dictionary = places(grid)[id]["reward"]
	return CampaignText.outcome(grid, outcome)


static func _gain(icon: Texture2D, text: String) -> EffectLine:
	return EffectLine.new(icon, text, true)


static func _names(grid: VaultGrid, table: String, ids: Variant) -> String:
	var names: PackedStringArray = []
	for id: String in ids:
		names.append(Phrases.named(grid, table, id))
	return ", ".join(names)


## [param state] is that place's in [method VaultExpeditions.places].
static func status(grid: VaultGrid, id: String, state: Dictionary) -> String:
	match state["refusal"]:
		"uncharted":
			var names: PackedStringArray = []
			for earlier: String in places(grid)[id]["after"]:
				names.append(place(grid, earlier))
			return Tr.text("Uncharted. A win opens the way: %s") % Tr.text(" or ").join(names)
		"picked_clean":
			return Tr.text("Picked clean for another %s") % Phrases.hours(state["hours_to_restock"])
		"place_taken":
			return Phrases.refusal("place_taken")
	return Tr.text("Wins here: %d") % state["wins"] if state["wins"] else Tr.text("Not won yet")
