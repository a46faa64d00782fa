class_name CampaignText
extends Object
## Phrases for the campaign's prices, perks, outcomes and conditions.

## A phrase for each quantity that a condition can measure. It is formatted with the name of what is
## measured.
const MEASURES: Dictionary[String, String] = {
	"day": "Day",
	"population": "Dwellers",
	"peak": "Most dwellers so far",
	"mood": "Mood",
	"children": "Children",
	"ill": "Ill",
	"deaths": "Deaths",
	"guards": "Guards",
	"door": "The door's level",
	"discoveries": "Discoveries",
	"stage": "Stages built",
	"act": "Act",
	"insulated": "Insulated cells",
	"comfortable": "Dwellers in comfort, in percent",
	"winters": "Further winters survived",
	"widest": "Cells in the widest room",
	"upgraded": "Upgraded rooms",
	"equipped": "Dwellers with gear",
	"best_skill": "The highest skill",
	"done.survey": "Floors surveyed",
	"done.hire": "Visitors taken in",
	"done.birth": "Children born",
	"done.victory": "Incidents beaten",
	"done.defence": "Raids repelled",
	"done.storm": "Storms weathered",
	"done.trade": "Deals struck",
	"done.craft": "Items made",
	"done.service": "Machines serviced",
	"best_standing": "Standing with the best of neighbours",
	"worst_standing": "Standing with every neighbour",
	"laws": "Laws in force",
	"severity": "The laws' severity",
	"discontent": "Discontent",
	"won": "The campaign is won",
	"roads": "The roads are open",
	"project": "There is a great project",
	"building": "A stage is being built",
	"storm": "A storm is blowing",
	"season": "The season is “%s”",
	"answered": "A certain decision has been made",
	"law": "The law “%s” is in force",
	"scenario": "The site is “%s”",
	"difficulty": "The difficulty is “%s” or harder",
	"world": "The world has the trait “%s”",
	"pact": "A pact: %s",
	"strength": "Strength for the winter: %s",
	"survival": "Living neighbours (%s)",
	"stock": "In store: %s",
	"cover": "%s: percent of the need that is made",
	"cells": "Cells: %s",
	"standing": "Standing: %s",
	"lead": "Closer than any other neighbour: %s",
	"discovered": "Discovery: %s",
	"explored": "Wins in the ruins: %s",
}
## The measures that are 1 or 0, with a phrase for the condition that asks for 0.
const DENIALS: Dictionary[String, String] = {
	"won": "The campaign is not won yet",
	"roads": "The roads are closed",
	"project": "There is no great project",
	"building": "No stage is being built",
	"storm": "There is no storm",
	"season": "The season is not “%s”",
	"answered": "A certain decision has not been made",
	"discovered": "“%s” is not discovered",
	"law": "The law “%s” must not be in force",
	"scenario": "The site is not “%s”",
	"difficulty": "The difficulty is below “%s”",
	"world": "The world lacks the trait “%s”",
	"pact": "No pact: %s",
}
const STANCES: Dictionary[String, String] = {
	StanceCode.HOSTILE: "Enmity",
	StanceCode.NEUTRAL: "Neutrality",
	StanceCode.FRIENDLY: "Friendship"
}


## The name of an incident's kind.
static func incident(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).incidents.kinds[id].name)


static func stance(id: String) -> String:
	return Tr.text(STANCES[id])


## A price in words. [param goods] has the amount of each resource.
static func bill(grid: VaultGrid, goods: Dictionary) -> String:
	var parts: PackedStringArray = []
	for id: String in goods:
		parts.append("%s %s" % [Names.resource(grid, id), Phrases.number(goods[id])])
	return ", ".join(parts)


## What a command would waste because the stores are full.
static func spill(grid: VaultGrid, goods: Dictionary) -> String:
	return Tr.text("Won't fit: %s") % Tr.in_sentence(bill(grid, goods))


## A button's [param label], and under it what its command would waste, if anything.
static func with_spill(label: String, grid: VaultGrid, wasted: Dictionary) -> String:
	return ("%s\n%s" % [label, spill(grid, wasted)]).strip_edges() if wasted else label


## A line for each resource in [param goods]. They are gains, or costs if [param way] is -1.
static func stocks(grid: VaultGrid, goods: Dictionary, way: int = 1) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in goods:
		var text: String = Names.resource(grid, id) + " %s"
		var amount: float = goods[id]
		_add(effects, Looks.resource_icon(id), text, amount * way)
	return effects


static func perks(grid: VaultGrid, entry: PerksData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in entry.output:
		_add_resource(effects, grid, id, Tr.text("%s: output %s%%"), entry.output[id], 1.0)
	for id: String in entry.usage:
		_add_resource(effects, grid, id, Tr.text("%s: use %s%%"), entry.usage[id], -1.0)
	for id: String in entry.income:
		_add_resource(effects, grid, id, Tr.text("%s: %s a day"), entry.income[id], 1.0)
	for id: String in entry.upkeep:
		_add_resource(effects, grid, id, Tr.text("%s: %s a day"), -entry.upkeep[id], 1.0)
	effects += _field_perks(grid, entry)
	if entry.no_trade:
		_note(effects, Looks.alert_icon("trader"), Tr.text("No trade"), false)
	_add(effects, Looks.ui_icon("mood"), Tr.text("Mood %s"), entry.mood)
	_add(effects, Looks.alert_icon("visitors"), Tr.text("Visitors %s%%"), entry.arrivals)
	_add(effects, Looks.alert_icon("research"), Tr.text("Research %s%%"), entry.research)
	_add(effects, Looks.ui_icon("reinforce"), Tr.text("The door's strength %s"), entry.door)
	for id: String in entry.risks:
		var value: float = entry.risks[id]
		var text: String = Tr.text("%s: risk %s%%") % [incident(grid, id), Phrases.signed(value)]
		_note(effects, Looks.icon("incidents", id), text, value < 0.0)
	return effects


## What an answer or an objective brings. [param cast] is who plays each role.
static func outcome(
	grid: VaultGrid, entry: ConsequencesData, cast: Dictionary[String, ActorReport] = {}
) -> Array[EffectLine]:
	var effects: Array[EffectLine] = stocks(grid, entry.stocks)
	for id: String in entry.standing:
		var shift: float = entry.standing[id]
		var text: String = "%s %s" % [Names.faction(grid, id), Phrases.signed(shift)]
		_note(effects, Looks.icon("factions", id), text, shift > 0.0)
	for id: String in entry.strength:
		var parts: Array = [Names.faction(grid, id), Phrases.signed(entry.strength[id])]
		var text: String = Tr.text("%s: strength %s") % parts
		_note(effects, Looks.ui_icon("strength"), text, entry.strength[id] > 0)
	_add(effects, Looks.ui_icon("mood"), Tr.text("Mood %s"), entry.mood)
	_add(effects, Looks.alert_icon("research"), Tr.text("Research %s"), entry.research)
	if entry.loads and TermsText.has_project(grid):
		_add(effects, ProjectText.icon(grid), Tr.text("Loads %s"), entry.loads)
	for id: String in entry.items:
		var text: String = "%s ×%d" % [Names.item(grid, id), entry.items[id]]
		_note(effects, Looks.icon("items", id), text, true)
	for role: String in entry.cast:
		if role in cast:
			effects += _fate(grid, Phrases.local(cast[role].name), entry.cast[role])
	if entry.incident:
		var kind: String = entry.incident.kind
		var when: Array = [incident(grid, kind), Phrases.hours(entry.incident.hours)]
		_note(effects, Looks.icon("incidents", kind), Tr.text("%s in %s") % when, false)
	if entry.lasting:
		var span: String = (
			Tr.text("%d d") % entry.lasting.days if entry.lasting.has_days else Tr.text("for good")
		)
		for effect: EffectLine in perks(grid, entry.lasting.perks):
			effect.text = "%s (%s)" % [effect.text, span]
			effects.append(effect)
	return effects


## What an objective would bring if it were met now.
static func reward(grid: VaultGrid, id: String, goal: GoalReport) -> Array[EffectLine]:
	var listed: Dictionary = Reports.data(grid).objectives[id].reward.raw
	return outcome(grid, ConsequencesData.new(listed.merged({"stocks": goal.stocks}, true)))


## What an item does for whoever has it.
static func item(grid: VaultGrid, entry: ItemData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in entry.effort:
		var value: float = entry.effort[id]
		var parts: Array = [Names.skill(grid, id), Phrases.signed(value)]
		_note(effects, Looks.skill_icon(id), Tr.text("%s: effort %s%%") % parts, value > 0.0)
	for id: String in entry.might:
		var value: float = entry.might[id]
		var text: String = Tr.text("%s: might %s%%") % [incident(grid, id), Phrases.signed(value)]
		_note(effects, Looks.icon("incidents", id), text, value > 0.0)
	_add(effects, Looks.ui_icon("reinforce"), Tr.text("Armour %s%%"), entry.armour)
	_add(effects, Looks.ui_icon("mood"), Tr.text("Mood %s"), entry.mood)
	if entry.illness != 0.0:
		var text: String = Tr.text("Chance of illness: %s%%") % Phrases.signed(entry.illness)
		_note(effects, Looks.alert_icon("ill"), text, entry.illness < 0.0)
	return effects + ExpeditionText.edge(entry.ruins) + ExpeditionText.pouch(entry)


## A condition in words. If it is about a count, the vault's present count follows.
static func need(grid: VaultGrid, entry: NeedReport) -> String:
	return ("%s  %s" % [need_name(grid, entry), need_figure(entry)]).strip_edges()


static func need_name(grid: VaultGrid, entry: NeedReport) -> String:
	var what: String = entry.measure.get_slice(".", 0)
	var phrase: String = MEASURES.get(entry.measure, MEASURES.get(what, ""))
	if what in DENIALS and entry.has_most and entry.most == 0:
		phrase = DENIALS[what]
	elif _asks_survival(entry):
		phrase = MEASURES.survival
	return measure_name(grid, entry.measure, phrase) if phrase else entry.measure


## Translates [param phrase], and puts in it the name of whatever [param measure] is about.
static func measure_name(grid: VaultGrid, measure: String, phrase: String) -> String:
	var id: String = measure.get_slice(".", 1)
	var text: String = Tr.text(phrase)
	match measure.get_slice(".", 0):
		"discovered":
			text %= Names.discovery(grid, id)
		"lead", "standing", "pact", "strength":
			text %= Names.faction(grid, id)
		"law":
			text %= LawText.title(grid, id)
		"explored":
			text %= ExpeditionText.place(grid, id)
		"stock", "cover":
			text %= Names.resource(grid, id)
		"cells":
			text %= Names.kind(grid, id)
		"scenario":
			text %= Phrases.local(Reports.data(grid).scenarios[id].name)
		"difficulty":
			text %= Phrases.local(Reports.data(grid).campaign.difficulties[id].name)
		"world":
			text %= Phrases.local(Reports.data(grid).world_traits[id].name)
		"season":
			text %= Phrases.local(Reports.data(grid).weather.seasons[id].name)
	return text


## The vault's present count against the required one. Empty if the condition is not about a count.
static func need_figure(entry: NeedReport) -> String:
	var what: String = entry.measure.get_slice(".", 0)
	if what in DENIALS or what == "lead" or _asks_survival(entry):
		return ""
	var wanted: String = Phrases.number(entry.least)
	if entry.has_most:
		wanted += "…" + Phrases.number(entry.most)
	return "%s / %s" % [Phrases.number(entry.value), wanted]


static func lines(effects: Array[EffectLine]) -> PackedStringArray:
	return effects.map(func(effect: EffectLine) -> String: return effect.text)


## Any strength at all means that the faction has not fallen.
static func _asks_survival(entry: NeedReport) -> bool:
	return entry.measure.begins_with("strength.") and entry.least == 1 and not entry.has_most


static func _field_perks(grid: VaultGrid, entry: PerksData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	if not (entry.surface or entry.emission):
		return effects
	var fields: Dictionary[String, FieldData] = FieldText.in_play(grid)
	for id: String in fields:
		var title: String = Phrases.local(fields[id].name)
		var icon: Texture2D = Looks.icon("fields", id)
		var surface: int = entry.surface.get(id, 0)
		var emission: int = entry.emission.get(id, 0)
		var from_above: String = Tr.text("%s on the surface %s")
		var from_rooms: String = Tr.text("%s from rooms %s%%")
		var is_bane: bool = FieldText.is_bane(fields[id])
		if is_bane:
			title = Phrases.local(fields[id].troubles[1])
			from_above = "%s %s"
			from_rooms = Tr.text("%s: relief from rooms %s%%")
		if surface:
			var parts: Array = [title, Phrases.signed(surface) + fields[id].unit]
			_note(effects, icon, from_above % parts, (surface > 0) != is_bane)
		if emission:
			_note(effects, icon, from_rooms % [title, Phrases.signed(emission)], emission > 0)
	return effects


static func _fate(grid: VaultGrid, who: String, fate: FateData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	var person: Texture2D = Looks.ui_icon("people")
	if fate.joins:
		_note(effects, person, Tr.text("joins the vault"), true)
	if fate.leaves:
		_note(effects, person, Tr.text("leaves for good"), false)
	if fate.ill:
		_note(effects, Looks.alert_icon("ill"), Tr.text("falls ill"), false)
	_add(effects, Looks.alert_icon("weak"), Tr.text("health %s"), fate.health)
	for id: String in fate.skills:
		var points: float = fate.skills[id]
		var text: String = "%s %s" % [Names.skill(grid, id), Phrases.signed(points)]
		_note(effects, Looks.skill_icon(id), text, points > 0.0)
	if fate.has_trait:
		var gained: TraitData = Reports.data(grid).traits[fate.trait_]
		var worth: int = gained.effort + gained.mood + gained.night_mood
		var is_good: bool = worth >= 0 and gained.illness <= 0
		_note(effects, person, Tr.text("trait “%s”") % Phrases.local(gained.name), is_good)
	for effect: EffectLine in effects:
		effect.text = "%s: %s" % [who, effect.text]
	return effects


## Adds an effect of which more is better, unless it is 0. [param phrase] takes the signed number.
static func _add(effects: Array[EffectLine], icon: Texture2D, phrase: String, value: float) -> void:
	if value != 0.0:
		_note(effects, icon, phrase % Phrases.signed(value), value > 0.0)


static func _note(effects: Array[EffectLine], icon: Texture2D, text: String, is_good: bool) -> void:
	effects.append(EffectLine.new(icon, text, is_good))


## [param phrase] takes the resource's name and the signed number. [param good_way] is 1 if more is
## better, and -1 if less is.
static func _add_resource(
	effects: Array[EffectLine],
	grid: VaultGrid,
	id: String,
	phrase: String,
	value: float,
	good_way: float
) -> void:
	var text: String = phrase % [Names.resource(grid, id), Phrases.signed(value)]
	_note(effects, Looks.resource_icon(id), text, value * good_way > 0.0)
