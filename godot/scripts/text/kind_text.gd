class_name KindText
extends Object
## What a kind of room does, in words, for the side panel, the build ghost and the reference.

## How the amount of an effect is written.
enum Unit { PLAIN, SIGNED, PERCENT, PER_DAY }

## The label, the [enum Unit] and the icon in [code]godot/art/ui[/code] of each effect that is one
## number. A new effect needs only a line here to appear on every page about its kind of room.
const EFFECTS: Dictionary[String, Array] = {
	EffectReport.SIGNAL: ["Visitors", Unit.PER_DAY, ""],
	EffectReport.RESEARCH: ["Research", Unit.PER_DAY, "research"],
	EffectReport.CRAFTING: ["Work on items", Unit.PER_DAY, "gear"],
	EffectReport.GUARD: ["Guards' blows in a raid", Unit.PERCENT, "reinforce"],
	EffectReport.EXPEDITIONS: ["Places for travellers", Unit.PLAIN, "map"],
	EffectReport.TERMINAL: ["Mood from a record", Unit.SIGNED, "terminal"],
	EffectReport.HAULING: ["Hauling", Unit.PER_DAY, "project"],
}
## The other effects. Each page lays these out by itself, with their resource, activity
## or field.
const COMPOUND_EFFECTS: Array[String] = [
	EffectReport.MAKES,
	EffectReport.USES,
	EffectReport.STORES,
	EffectReport.HOSTS,
	EffectReport.TRAINS,
	EffectReport.EMITS
]
## What a room's seats or beds are called, by the activity that they are for.
const SEATS: Dictionary[String, String] = {
	ActivityCode.SLEEP: "Beds",
	ActivityCode.EAT: "Seats at table",
	ActivityCode.REST: "Seats for leisure",
	ActivityCode.HEAL: "Sickbeds",
}


## Those of a kind's effects that are in [constant EFFECTS].
static func simple_effects(grid: VaultGrid, kind: String) -> Array[EffectReport]:
	return Reports.effects(grid, kind).filter(
		func(one: EffectReport) -> bool: return one.type in EFFECTS
	)


## The kinds that have an effect of that type, each with that effect.
static func kinds_with(grid: VaultGrid, type: String) -> Dictionary[String, EffectReport]:
	var found: Dictionary[String, EffectReport] = {}
	for kind: String in listed(grid):
		for effect: EffectReport in Reports.effects(grid, kind):
			if effect.type == type:
				found[kind] = effect
	return found


static func label_of(effect: EffectReport) -> String:
	return Tr.text(str(EFFECTS[effect.type][0]))


static func value_of(effect: EffectReport) -> String:
	match EFFECTS[effect.type][1]:
		Unit.SIGNED:
			return Phrases.signed(effect.amount)
		Unit.PERCENT:
			return Phrases.signed(effect.amount) + "%"
		Unit.PER_DAY:
			return Phrases.per_day(effect.amount)
	return Phrases.number(effect.amount)


## Null for an effect that has no icon.
static func icon_of(effect: EffectReport) -> Texture2D:
	var glyph: String = EFFECTS[effect.type][2]
	return Looks.ui_icon(glyph) if glyph else null


## The ids of the kinds of incident that can start in it.
static func risks(entry: KindData) -> Array:
	return entry.risks.keys().filter(func(id: String) -> bool: return entry.risks[id] > 0)


## The ids of the fields that it changes. Those that have yet to arrive are left out.
static func emissions(grid: VaultGrid, kind: String) -> Array:
	var own: Dictionary[String, int] = Reports.kinds(grid)[kind].fields
	return Reports.fields(grid, false).keys().filter(func(id: String) -> bool: return id in own)


## The conditions that unlock a kind, as its data gives them. None of them is measured or met.
static func unlock_needs(entry: KindData) -> Array[NeedReport]:
	var unlock: Dictionary = entry.unlock if entry.unlock is Dictionary else {"peak": entry.unlock}
	var needs: Array[NeedReport] = []
	for measure: String in unlock:
		var wanted: Variant = unlock[measure]
		var least: int = wanted[0] if wanted is Array else wanted
		if least != 0:
			needs.append(NeedReport.new({"measure": measure, "least": least, "value": 0}))
	return needs


## The kinds that the vault's scenario doesn't hide.
static func listed(grid: VaultGrid) -> Dictionary[String, KindData]:
	var site: ScenarioData = TermsText.scenario(grid)
	var kinds: Dictionary[String, KindData] = Reports.kinds(grid).duplicate()
	for kind: String in site.hidden_rooms if site else []:
		kinds.erase(kind)
	return kinds


## The kinds that are worth showing. A scenario with a goal of its own has no use for one that waits
## for an act that it lacks, or that only hauls loads for a project that it lacks.
static func in_play(grid: VaultGrid) -> Dictionary[String, KindData]:
	var kinds: Dictionary[String, KindData] = listed(grid)
	if not TermsText.is_own_game(grid) or Reports.about(grid).is_free:
		return kinds
	var built: Array = Reports.rooms(grid).map(func(room: RoomReport) -> String: return room.kind)
	var kept: Dictionary[String, KindData] = {}
	for kind: String in kinds:
		var only_hauls: bool = kinds[kind].hauling > 0 and simple_effects(grid, kind).size() == 1
		var is_idle: bool = only_hauls and not TermsText.has_project(grid)
		var is_late: bool = ActText.is_beyond(grid, kinds[kind].unlock)
		if kind in built or not (is_idle or is_late):
			kept[kind] = kinds[kind]
	return kept


## Conditions in short, such as “act 2, 26 dwellers”.
static func conditions(grid: VaultGrid, needs: Array[NeedReport]) -> String:
	var parts: PackedStringArray = []
	for need: NeedReport in needs:
		var text: String = CampaignText.need_name(grid, need)
		if need.measure in ["peak", "population"]:
			text = Tr.plural("%d dweller", "%d dwellers", need.least) % need.least
		elif need.measure.begins_with("discovered."):
			var discovery: String = Names.discovery(grid, need.measure.get_slice(".", 1))
			text = Tr.text("the discovery “%s”") % discovery
		elif CampaignText.need_figure(need):
			text += " " + Phrases.number(need.least)
		parts.append(Tr.in_sentence(text.left(1)) + text.substr(1))
	return ", ".join(parts)


## The effects and the risks in short, for the build ghost.
static func lines(grid: VaultGrid, kind: String) -> PackedStringArray:
	var entry: KindData = Reports.kinds(grid)[kind]
	var found: PackedStringArray = []
	for effect: EffectReport in simple_effects(grid, kind):
		if effect.type != EffectReport.SIGNAL:
			found.append("%s: %s" % [label_of(effect), value_of(effect)])
	var names: PackedStringArray = []
	for id: String in risks(entry):
		names.append(Tr.in_sentence(CampaignText.incident(grid, id)))
	if names and VaultCampaign.of(grid).is_on():
		found.append("%s: %s" % [Tr.text("Risk"), ", ".join(names)])
	return found
