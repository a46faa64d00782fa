class_name ExpeditionText
extends Object
## Phrases and icons for places, travellers and their reports.

## The numbers of a traveller that items and skills add to, by their field in [EdgeData].
const NUMBERS: Dictionary[String, String] = {
	"health": "Health", "damage": "Damage", "armour": "Armour", "knives": "Knives"
}
const OUTCOMES: Dictionary[String, String] = {
	RuinsOutcomeCode.WON: "Made it through",
	RuinsOutcomeCode.TURNED_BACK: "Turned back",
	RuinsOutcomeCode.DIED: "Fell in the ruins"
}
## A line for each outcome. It is formatted with the traveller's name and the location's.
const RETURNS: Dictionary[String, String] = {
	RuinsOutcomeCode.WON: "%s is home with a win: %s",
	RuinsOutcomeCode.TURNED_BACK: "%s is home, having turned back: %s",
	RuinsOutcomeCode.DIED: "%s will not come home: %s",
}


static func places(grid: VaultGrid) -> Dictionary[String, LocationData]:
	return Reports.data(grid).expeditions.places


static func place(grid: VaultGrid, id: String) -> String:
	return Phrases.local(places(grid)[id].name)


static func place_icon(id: String) -> Texture2D:
	var own: Texture2D = Looks.icon("places", id)
	return own if own != Looks.DEFAULT_ICON else Looks.icon("places", "default")


static func number_icon(number: String) -> Texture2D:
	return Looks.icon("ruins/icons", number)


## The field of a hero, and of its explanation, that one of [constant NUMBERS] adds to.
static func field_of(number: String) -> String:
	return "most_health" if number == "health" else number


static func figure(hero: HeroReport, number: String) -> String:
	if number == "health" and hero.health < hero.most_health:
		return "%d/%d" % [hero.health, hero.most_health]
	return str(hero[number])


## [param sums] come from [method VaultExpeditions.explain_hero].
static func explain(sums: HeroSumsReport, number: String) -> String:
	var sum: SumReport = sums[field_of(number)]
	return (
		Explanation.text(Tr.text(NUMBERS[number]), sum)
		+ "\n"
		+ Tr.text("Only the whole part counts.")
	)


## What an item or a point of a skill adds to a traveller.
static func edge(entry: EdgeData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for number: String in NUMBERS:
		if entry[number] != 0.0:
			var parts: Array = [
				Tr.in_sentence(Tr.text(NUMBERS[number])), Phrases.signed(entry[number])
			]
			var text: String = Tr.text("In the ruins: %s %s") % parts
			effects.append(EffectLine.new(number_icon(number), text, true))
	return effects


## What an item puts in a traveller's pouch.
static func pouch(entry: ItemData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for tool: String in entry.pouch:
		var parts: Array = [Tr.in_sentence(RuinsText.thing(tool)), entry.pouch[tool]]
		effects.append(
			_gain(Looks.icon("ruins/things", tool), Tr.text("In the ruins: %s ×%d") % parts)
		)
	return effects


## What one find of this type at a location contains, or may contain.
static func worth(grid: VaultGrid, entry: LocationData, find: String) -> String:
	var rules: HaulRulesData = Reports.data(grid).expeditions.haul
	var goods: Dictionary = entry.salvage if find == ThingCode.SALVAGE else rules.medicine
	match find:
		ThingCode.GEAR:
			return ", ".join(
				entry.gear.map(func(id: String) -> String: return Names.item(grid, id))
			)
		ThingCode.PAPERS:
			var points: String = Tr.text("Research %s") % Phrases.signed(rules.research)
			var known: Array[String] = Reports.research(grid).known
			var left: Array[String] = entry.discoveries.filter(
				func(id: String) -> bool: return id not in known
			)
			var names: Array = left.map(
				func(id: String) -> String: return Names.discovery(grid, id)
			)
			return ", ".join(names) if left else points
		ThingCode.SURVIVOR:
			return Tr.text("Moves into the vault")
	return Tr.text("Each holds: %s") % Tr.in_sentence(CampaignText.bill(grid, goods))


## The names of the places where an item can be found.
static func sources(grid: VaultGrid, item: String) -> String:
	var names: PackedStringArray = []
	for id: String in places(grid):
		if item in places(grid)[id].gear:
			names.append(place(grid, id))
	return ", ".join(names)


## Says at which places a win brings a discovery home.
static func secret_source(grid: VaultGrid, discovery: String) -> String:
	var names: PackedStringArray = []
	for id: String in places(grid):
		if places(grid)[id].secret == discovery:
			names.append(place(grid, id))
	return Tr.text("Win at this place: %s") % Tr.text(" or ").join(names) if names else ""


## Where a traveller is now. A death is kept from the player until the traveller is due back.
static func progress(trip: TripReport) -> String:
	var phrase: String = Tr.text("Due back in %s")
	if trip.outcome == RuinsOutcomeCode.DIED:
		phrase = Tr.text("No word. Due back in %s")
	elif trip.has_outcome:
		phrase = Tr.text("On the way home: %s left")
	return phrase % Phrases.hours(trip.hours_left)


## The trip that a dweller is on, or null.
static func trip_of(grid: VaultGrid, dweller: int) -> TripReport:
	for trip: TripReport in Reports.away(grid):
		if trip.dweller == dweller:
			return trip
	return null


## The trip to a location, or null.
static func trip_to(grid: VaultGrid, location: String) -> TripReport:
	for trip: TripReport in Reports.away(grid):
		if trip.place == location:
			return trip
	return null


static func headline(grid: VaultGrid, report: JournalEntryReport) -> String:
	return (
		Tr.text(RETURNS[report.outcome])
		% [Phrases.local(report.traveller.name), place(grid, report.place)]
	)


static func haul(grid: VaultGrid, report: JournalEntryReport) -> Array[EffectLine]:
	var effects: Array[EffectLine] = CampaignText.stocks(grid, report.stocks)
	for id: String in report.items:
		effects.append(_gain(Looks.icon("items", id), Names.item(grid, id)))
	for id: String in report.discoveries:
		var text: String = Tr.text("Discovery: %s") % Names.discovery(grid, id)
		effects.append(_gain(Looks.icon("discoveries", id), text))
	if report.research > 0:
		var text: String = Tr.text("Research %s") % Phrases.signed(report.research)
		effects.append(_gain(Looks.alert_icon("research"), text))
	for survivor: ActorReport in report.survivors:
		var text: String = Tr.text("%s moves in") % Phrases.local(survivor.name)
		effects.append(_gain(Looks.icon("ruins/things", "survivor"), text))
	return effects


static func reward(grid: VaultGrid, id: String) -> Array[EffectLine]:
	return CampaignText.outcome(grid, places(grid)[id].reward)


static func _gain(icon: Texture2D, text: String) -> EffectLine:
	return EffectLine.new(icon, text, true)


## [param state] is the report of the location [param id].
static func status(grid: VaultGrid, id: String, state: LocationReport) -> String:
	match state.refusal:
		RefusalCode.UNCHARTED:
			var names: PackedStringArray = []
			for earlier: String in places(grid)[id].after:
				names.append(place(grid, earlier))
			return Tr.text("Uncharted. A win opens the way: %s") % Tr.text(" or ").join(names)
		RefusalCode.PICKED_CLEAN:
			return Tr.text("Picked clean for another %s") % Phrases.hours(state.hours_to_restock)
		RefusalCode.PLACE_TAKEN:
			return Phrases.refusal(RefusalCode.PLACE_TAKEN)
	return Tr.text("Wins here: %d") % state.wins if state.wins else Tr.text("Not won yet")
