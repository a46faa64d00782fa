class_name FieldText
extends Object
## Phrases about warmth, air and any other field of the data.

## A cell's terms that are smaller than this are added up into one line.
const SMALL_TERM: float = 1.0
## A kind is built for a field if a cell of it moves that field by this share of the dwellers' band.
const STRONG_SHARE: float = 0.25


static func entry(grid: VaultGrid, id: String) -> FieldData:
	return Reports.data(grid).fields[id]


## The fields that this vault has or will have, without those that only other scenarios' acts bring.
static func in_play(grid: VaultGrid) -> Dictionary[String, FieldData]:
	var data: GameData = Reports.data(grid)
	var site: ScenarioData = data.scenarios.get(Reports.about(grid).scenario)
	if not site or site.acts.is_empty():
		return data.fields
	var own: Array[String] = []
	var foreign: Array[String] = []
	for act: String in data.acts:
		(own if act in site.acts else foreign).append_array(data.acts[act].fields)
	var kept: Dictionary[String, FieldData] = {}
	for id: String in data.fields:
		if id in own or id not in foreign:
			kept[id] = data.fields[id]
	return kept


## Whether it is too much of it that threatens the vault, as with floodwater.
static func is_bane(field: FieldData) -> bool:
	return field.danger == FieldDangerCode.HIGH


## The values of each field at which a kind of room works in full.
static func bands(grid: VaultGrid, kind: KindData) -> Dictionary[String, Array]:
	var found: Dictionary[String, Array] = {}
	var fields: Dictionary[String, FieldData] = in_play(grid)
	for id: String in fields:
		if id in kind.bands:
			found[id] = kind.bands[id]
		elif fields[id].has_room_band:
			found[id] = fields[id].room_band
	return found


## The label of the button that insulates a room. Russian has a word of its own for doing so against
## the cold.
static func insulate_label(grid: VaultGrid) -> String:
	return Tr.text("Add insulation") if _insulates_bane(grid) else Tr.text("Insulate")


static func insulated_label(grid: VaultGrid) -> String:
	return Tr.text("It has insulation") if _insulates_bane(grid) else Tr.text("Insulated")


static func title(grid: VaultGrid, id: String) -> String:
	return Phrases.local(entry(grid, id).name)


static func icon(id: String) -> Texture2D:
	return Looks.icon("fields", id)


static func value(grid: VaultGrid, id: String, amount: float) -> String:
	return Phrases.number(amount) + entry(grid, id).unit


static func change(grid: VaultGrid, id: String, amount: float) -> String:
	return Phrases.signed(amount) + entry(grid, id).unit


## A pair of values, such as “10…34°”.
static func band(grid: VaultGrid, id: String, ends: Array) -> String:
	return "%s…%s%s" % [Phrases.number(ends[0]), Phrases.number(ends[1]), entry(grid, id).unit]


## The values at which a dweller's health is safe.
static func safe_band(field: FieldData) -> Array[int]:
	return [
		maxi(field.band[0] - field.tolerance, field.range[0]),
		mini(field.band[1] + field.tolerance, field.range[1])
	]


## What is wrong with such a value, such as cold or heat.
static func trouble(grid: VaultGrid, id: String, amount: int) -> String:
	var field: FieldData = entry(grid, id)
	var is_high: bool = amount >= field.band[0] if is_bane(field) else amount > field.band[1]
	return Phrases.local(field.troubles[int(is_high)])


## A room's value now, and on the worst day if that differs.
static func outlook(grid: VaultGrid, id: String, state: RoomFieldReport) -> String:
	var now: String = value(grid, id, state.value)
	if state.worst == state.value:
		return now
	return Tr.text("%s, on day %d: %s") % [now, state.worst_day, value(grid, id, state.worst)]


## Whether dwellers work, study or stay in a kind of room, and so feel its fields.
static func holds_people(kind: KindData) -> bool:
	return kind.work or kind.training or kind.hosts


## A line for each field that harms those in a room of that kind, now or on its worst day.
static func warnings(
	grid: VaultGrid, kind: String, states: Dictionary[String, RoomFieldReport]
) -> PackedStringArray:
	var lines: PackedStringArray = []
	if not holds_people(Reports.kinds(grid)[kind]):
		return lines
	for id: String in states:
		var state: RoomFieldReport = states[id]
		if state.is_harmful:
			lines.append(Tr.text("%s: harmful to people here") % trouble(grid, id, state.value))
		elif state.will_harm:
			var parts: Array = [trouble(grid, id, state.worst), state.worst_day]
			lines.append(Tr.text("%s: harmful to people here on day %d") % parts)
	return lines


## A cell's value and its terms, the largest first after the depth's own.
static func terms(grid: VaultGrid, id: String, cell: Vector2i, is_worst: bool) -> String:
	var sum: SumReport = Reports.explain_fields(grid, cell, is_worst).get(id)
	if not sum:
		return ""
	var unit: String = entry(grid, id).unit
	var lines: PackedStringArray = ["%s: %s" % [title(grid, id), value(grid, id, sum.total)]]
	var sorted: Array[TermReport] = sum.terms.duplicate()
	sorted.sort_custom(func(a: TermReport, b: TermReport) -> bool: return _rank(a) > _rank(b))
	var rest: float = 0.0
	for term: TermReport in sorted:
		if absf(term.value) >= SMALL_TERM:
			lines.append("    " + Explanation.line(term, unit))
		else:
			rest += term.value
	if snappedf(rest, 0.1):
		var figure: String = change(grid, id, snappedf(rest, 0.1))
		lines.append("    %s   %s" % [figure, Tr.text("Everything else")])
	return "\n".join(lines)


## The field that a kind is built for, such as a heater's warmth, or an empty string.
static func purpose(grid: VaultGrid, kind: String) -> String:
	var emissions: Dictionary[String, int] = Reports.kinds(grid)[kind].fields
	var found: String = ""
	var strongest: float = STRONG_SHARE
	for id: String in emissions:
		var field: FieldData = entry(grid, id)
		var relief: float = -emissions[id] if is_bane(field) else emissions[id]
		var share: float = relief / maxf(field.band[1] - field.band[0], 1.0)
		if share >= strongest:
			found = id
			strongest = share
	return found


static func _insulates_bane(grid: VaultGrid) -> bool:
	return in_play(grid).values().any(
		func(field: FieldData) -> bool: return field.insulation > 0 and is_bane(field)
	)


static func _rank(term: TermReport) -> float:
	return INF if term.why == WhyCode.DEPTH else absf(term.value)
