class_name FieldText
extends Object
## Phrases about warmth, air and any other field of the data.

## A cell's terms that are smaller than this are added up into one line.
const SMALL_TERM: float = 1.0
## A kind is built for a field if a cell of it moves that field by this share of the dwellers' band.
const STRONG_SHARE: float = 0.25


static func entry(grid: VaultGrid, id: String) -> FieldData:
	return Reports.data(grid).fields[id]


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
	return Phrases.local(field.troubles[int(amount > field.band[1])])


## A room's value now, and on the worst day if that differs.
static func outlook(grid: VaultGrid, id: String, state: RoomFieldReport) -> String:
	var now: String = value(grid, id, state.value)
	if state.worst == state.value:
		return now
	return Tr.text("%s, on day %d: %s") % [now, state.worst_day, value(grid, id, state.worst)]


## A line for each field that harms those in a room of that kind, now or on its worst day.
static func warnings(
	grid: VaultGrid, kind: String, states: Dictionary[String, RoomFieldReport]
) -> PackedStringArray:
	var lines: PackedStringArray = []
	if not KindText.holds_people(Reports.kinds(grid)[kind]):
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
		var ends: Array[int] = entry(grid, id).band
		var share: float = absf(emissions[id]) / maxf(ends[1] - ends[0], 1.0)
		if share >= strongest:
			found = id
			strongest = share
	return found


static func _rank(term: TermReport) -> float:
	return INF if term.why == WhyCode.DEPTH else absf(term.value)
