class_name CampaignText
extends Object
## Phrases for the campaign's prices, perks, outcomes and conditions.

## A phrase for each measure of a condition. The name of what it measures goes into it.
const MEASURES: Dictionary[String, String] = {
	"day": "Day",
	"population": "Dwellers",
	"peak": "Dwellers",
	"mood": "Mood",
	"children": "Children",
	"ill": "Ill",
	"deaths": "Deaths",
	"guards": "Guards",
	"door": "The door's level",
	"discoveries": "Discoveries",
	"stage": "Stages built",
	"best_standing": "Standing with the best of neighbours",
	"worst_standing": "Standing with every neighbour",
	"stock": "In store: %s",
	"cells": "Cells: %s",
	"standing": "Standing: %s",
	"lead": "Closer than any other neighbour: %s",
	"discovered": "Discovery: %s",
	"explored": "Wins in the ruins: %s",
}
const STANCES: Dictionary[String, String] = {
	"hostile": "Enmity", "neutral": "Neutrality", "friendly": "Friendship"
}


## The name of an incident's kind.
static func incident(grid: VaultGrid, id: String) -> String:
	var entry: Dictionary = grid.DATA["incidents"]["kinds"][id]
	return Phrases.of(entry)


static func stance(id: String) -> String:
	return Tr.text(STANCES[id])


## [param goods] is resource → units.
static func bill(grid: VaultGrid, goods: Dictionary) -> String:
	var parts: PackedStringArray = []
	for id: String in goods:
		parts.append("%s %s" % [Phrases.resource(grid, id), Phrases.number(goods[id])])
	return ", ".join(parts)


## What an order would waste, from the model's own trial of it.
static func spill(grid: VaultGrid, goods: Dictionary) -> String:
	return Tr.text("Won't fit: %s") % bill(grid, goods).to_lower()


## A button's [param label], and under it what its order would waste, if anything.
static func with_spill(label: String, grid: VaultGrid, goods: Variant) -> String:
	var wasted: Dictionary = goods
	return ("%s\n%s" % [label, spill(grid, wasted)]).strip_edges() if wasted else label


## [param goods] as effects: gains, or with a [param way] of -1 a price.
static func stocks(grid: VaultGrid, goods: Dictionary, way: int = 1) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in goods:
		var text: String = Phrases.resource(grid, id) + " %s"
		_add(effects, Looks.resource_icon(id), text, goods[id] * way)
	return effects


static func perks(grid: VaultGrid, entry: Dictionary) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	var by_resource: Dictionary[String, String] = {
		"output": Tr.text("%s: output %s%%"),
		"usage": Tr.text("%s: use %s%%"),
		"income": Tr.text("%s: %s a day"),
	}
	for field: String in by_resource:
		for id: String in entry[field]:
			var value: float = entry[field][id]
			var text: String = (
				by_resource[field] % [Phrases.resource(grid, id), Phrases.signed(value)]
			)
			_note(effects, Looks.resource_icon(id), text, (value > 0.0) != (field == "usage"))
	_add(effects, Looks.ui_icon("mood"), Tr.text("Mood %s"), entry["mood"])
	_add(effects, Looks.alert_icon("visitors"), Tr.text("Visitors %s%%"), entry["arrivals"])
	_add(effects, Looks.alert_icon("research"), Tr.text("Research %s%%"), entry["research"])
	_add(effects, Looks.ui_icon("reinforce"), Tr.text("The door's strength %s"), entry["door"])
	for id: String in entry["risks"]:
		var value: float = entry["risks"][id]
		var text: String = Tr.text("%s: risk %s%%") % [incident(grid, id), Phrases.signed(value)]
		_note(effects, Looks.icon("incidents", id), text, value < 0.0)
	return effects


## What an answer or an objective brings. [param cast] is role → [code]{name}[/code].
static func outcome(grid: VaultGrid, entry: Dictionary, cast: Dictionary = {}) -> Array[EffectLine]:
	var gains: Dictionary = entry["stocks"]
	var effects: Array[EffectLine] = stocks(grid, gains)
	for id: String in entry["standing"]:
		var shift: float = entry["standing"][id]
		var text: String = "%s %s" % [Phrases.named(grid, "factions", id), Phrases.signed(shift)]
		_note(effects, Looks.icon("factions", id), text, shift > 0.0)
	_add(effects, Looks.ui_icon("mood"), Tr.text("Mood %s"), entry["mood"])
	_add(effects, Looks.alert_icon("research"), Tr.text("Research %s"), entry["research"])
	_add(effects, Looks.alert_icon("project"), Tr.text("Loads %s"), entry["loads"])
	for id: String in entry["items"]:
		var text: String = "%s ×%d" % [Phrases.named(grid, "items", id), entry["items"][id]]
		_note(effects, Looks.icon("items", id), text, true)
	for role: String in entry["cast"]:
		if role in cast:
			var actor: Dictionary = cast[role]
			var fate: Dictionary = entry["cast"][role]
			effects += _fate(grid, Phrases.of(actor), fate)
	if "incident" in entry:
		var kind: String = entry["incident"]["kind"]
		var when: Array = [incident(grid, kind), Phrases.hours(entry["incident"]["hours"])]
		_note(effects, Looks.icon("incidents", kind), Tr.text("%s in %s") % when, false)
	if "lasting" in entry:
		var lasting: Dictionary = entry["lasting"]
		var lasts: Dictionary = lasting["perks"]
		var span: String = (
			Tr.text("%d d") % lasting["days"] if "days" in lasting else Tr.text("for good")
		)
		for effect: EffectLine in perks(grid, lasts):
			effect.text = "%s (%s)" % [effect.text, span]
			effects.append(effect)
	return effects


## What an item does for whoever has it.
static func item(grid: VaultGrid, entry: Dictionary) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	for id: String in entry["effort"]:
		var value: float = entry["effort"][id]
		var parts: Array = [Phrases.named(grid, "skills", id), Phrases.signed(value)]
		_note(effects, Looks.skill_icon(id), Tr.text("%s: effort %s%%") % parts, value > 0.0)
	for id: String in entry["might"]:
		var value: float = entry["might"][id]
		var text: String = Tr.text("%s: might %s%%") % [incident(grid, id), Phrases.signed(value)]
		_note(effects, Looks.icon("incidents", id), text, value > 0.0)
	_add(effects, Looks.ui_icon("reinforce"), Tr.text("Armour %s%%"), entry["armour"])
	_add(effects, Looks.ui_icon("mood"), Tr.text("Mood %s"), entry["mood"])
	var illness: float = entry["illness"]
	if illness != 0.0:
		var text: String = Tr.text("Chance of illness: %s%%") % Phrases.signed(illness)
		_note(effects, Looks.alert_icon("ill"), text, illness < 0.0)
	return effects + ExpeditionText.edge(entry["ruins"])


## One of a report's [code]needs[/code], with the vault's figure where it is a count.
static func need(grid: VaultGrid, entry: Dictionary) -> String:
	return ("%s  %s" % [need_name(grid, entry), need_figure(entry)]).strip_edges()


static func need_name(grid: VaultGrid, entry: Dictionary) -> String:
	var measure: String = entry["measure"]
	var id: String = measure.get_slice(".", 1)
	var what: String = measure.get_slice(".", 0)
	var text: String = Tr.text(MEASURES[what]) if what in MEASURES else measure
	match what:
		"discovered":
			text %= Phrases.named(grid, "discoveries", id)
		"lead", "standing":
			text %= Phrases.named(grid, "factions", id)
		"explored":
			text %= ExpeditionText.place(grid, id)
		"stock":
			text %= Phrases.resource(grid, id)
		"cells":
			text %= Phrases.kind(grid, id)
	return text


## What the vault has and what it needs, or nothing for a need that is no count.
static func need_figure(entry: Dictionary) -> String:
	if str(entry["measure"]).get_slice(".", 0) in ["discovered", "lead"]:
		return ""
	var wanted: String = Phrases.number(entry["least"])
	if "most" in entry:
		wanted += "…" + Phrases.number(entry["most"])
	return "%s / %s" % [Phrases.number(entry["value"]), wanted]


static func lines(effects: Array[EffectLine]) -> PackedStringArray:
	return effects.map(func(effect: EffectLine) -> String: return effect.text)


static func _fate(grid: VaultGrid, who: String, fate: Dictionary) -> Array[EffectLine]:
	var effects: Array[EffectLine] = []
	var person: Texture2D = Looks.ui_icon("people")
	if fate["joins"]:
		_note(effects, person, Tr.text("joins the vault"), true)
	if fate["leaves"]:
		_note(effects, person, Tr.text("leaves for good"), false)
	if fate["ill"]:
		_note(effects, Looks.alert_icon("ill"), Tr.text("falls ill"), false)
	_add(effects, Looks.alert_icon("weak"), Tr.text("health %s"), fate["health"])
	for id: String in fate["skills"]:
		var points: float = fate["skills"][id]
		var text: String = "%s %s" % [Phrases.named(grid, "skills", id), Phrases.signed(points)]
		_note(effects, Looks.skill_icon(id), text, points > 0.0)
	if "trait" in fate:
		var gained: Dictionary = grid.DATA["traits"][fate["trait"]]
		var worth: int = gained["effort"] + gained["mood"] + gained["night_mood"]
		var is_good: bool = worth >= 0 and gained["illness"] <= 0
		_note(effects, person, Tr.text("trait “%s”") % Phrases.of(gained), is_good)
	for effect: EffectLine in effects:
		effect.text = "%s: %s" % [who, effect.text]
	return effects


## Nothing for 0. More is better, and [param phrase] takes the signed number.
static func _add(
	effects: Array[EffectLine], icon: Texture2D, phrase: String, value: Variant
) -> void:
	var exact: float = value
	if exact != 0.0:
		_note(effects, icon, phrase % Phrases.signed(exact), exact > 0.0)


static func _note(effects: Array[EffectLine], icon: Texture2D, text: String, is_good: bool) -> void:
	effects.append(EffectLine.new(icon, text, is_good))
