class_name PlanText
extends Object
## Writes out what a [PlanReport] says a command would cost and do.

## The codes of a command that is allowed, or is refused only for its price.
const FITS: Array[String] = ["", RefusalCode.TOO_EXPENSIVE, RefusalCode.OVER_LIMIT]
## The ghost names this many of the other rooms that would change, and counts the rest.
const MOST_EFFECTS: int = 5


## The text beside the build ghost. It is short unless there is a refusal to explain. [param tool]
## may be a kind's id.
static func of(grid: VaultGrid, plan: PlanReport, tool: String) -> String:
	var lines: PackedStringArray = []
	if plan.refusal:
		lines.append(refusal(grid, plan, tool))
	if plan.refusal not in FITS:
		return lines[0]
	lines.append_array(price_lines(grid, plan))
	if plan.efficiency:
		lines.append("%s: %s%%" % [Tr.text("Efficiency"), Phrases.number(plan.efficiency.total)])
		for term: TermReport in plan.efficiency.terms:
			if term.why != WhyCode.BASE:
				lines.append("    " + Explanation.line(term, "%"))
	lines.append_array(_field_lines(grid, plan))
	lines.append_array(_change_lines(grid, plan))
	if tool in Reports.kinds(grid):
		lines.append_array(KindText.lines(grid, tool))
	lines.append_array(_effect_lines(grid, plan))
	return "\n".join(lines)


static func price_lines(grid: VaultGrid, plan: PlanReport) -> PackedStringArray:
	var lines: PackedStringArray = _cost_lines(plan)
	if plan.spill:
		lines.append(CampaignText.spill(grid, plan.spill))
	return lines


static func _cost_lines(plan: PlanReport) -> PackedStringArray:
	var total: float = plan.price.total if plan.price else 0.0
	if total >= 0.0:
		return [Explanation.text(Tr.text("Price"), plan.price)] if total > 0.0 else []
	var lines: PackedStringArray = [Tr.text("You get back: %s") % Phrases.number(-total)]
	for term: TermReport in plan.price.terms:
		if term.why != WhyCode.REFUND:
			lines.append("    " + Explanation.line(term, "", -1.0))
	return lines


## The room's own conditions, now and on the worst day.
static func _field_lines(grid: VaultGrid, plan: PlanReport) -> PackedStringArray:
	var lines: PackedStringArray = []
	if plan.has_worst_efficiency and plan.worst_efficiency != roundi(plan.efficiency.total):
		lines.append(Tr.text("Efficiency on the worst day: %d%%") % plan.worst_efficiency)
	for id: String in plan.fields:
		lines.append(
			"%s: %s" % [FieldText.title(grid, id), FieldText.outlook(grid, id, plan.fields[id])]
		)
	return lines


## The other rooms whose efficiency would change, the largest change first.
static func _effect_lines(grid: VaultGrid, plan: PlanReport) -> PackedStringArray:
	var effects: Array[NeighbourEffectReport] = plan.effects.duplicate()
	effects.sort_custom(
		func(a: NeighbourEffectReport, b: NeighbourEffectReport) -> bool:
			return absf(a.change) > absf(b.change)
	)
	var lines: PackedStringArray = []
	for effect: NeighbourEffectReport in effects.slice(0, MOST_EFFECTS):
		lines.append("%s: %s%%" % [Names.room(grid, effect.room), Phrases.signed(effect.change)])
	if effects.size() > MOST_EFFECTS:
		lines.append(Tr.text("Other rooms that change: %d") % (effects.size() - MOST_EFFECTS))
	return lines


## What the vault would gain and lose, with every job filled.
static func _change_lines(grid: VaultGrid, plan: PlanReport) -> PackedStringArray:
	var lines: PackedStringArray = []
	for resource: String in plan.rates:
		if plan.rates[resource] != 0.0:
			lines.append(
				"%s: %s" % [Names.resource(grid, resource), Phrases.per_day(plan.rates[resource])]
			)
	for activity: String in plan.places:
		if plan.places[activity] != 0:
			lines.append(
				(
					"%s: %s"
					% [Tr.text(KindText.SEATS[activity]), Phrases.signed(plan.places[activity])]
				)
			)
	if plan.jobs != 0:
		lines.append("%s: %s" % [Tr.text("Jobs"), Phrases.signed(plan.jobs)])
	return lines


static func refusal(grid: VaultGrid, plan: PlanReport, kind: String) -> String:
	if plan.refusal == RefusalCode.LOCKED and kind in Reports.kinds(grid):
		return unlocks_at(grid, Reports.offers(grid)[kind])
	return Phrases.refusal(plan.refusal)


## What a locked kind still waits for.
static func unlocks_at(grid: VaultGrid, offer: OfferReport) -> String:
	var needs: Array[NeedReport] = offer.needs.filter(
		func(need: NeedReport) -> bool: return not need.is_met
	)
	if needs.size() == 1 and needs[0].measure == "peak":
		var count: int = needs[0].least
		return Tr.plural("Unlocks at %d dweller", "Unlocks at %d dwellers", count) % count
	return Tr.text("Unlocked by: %s") % KindText.conditions(grid, needs)


## A button's label, with the price if there is one.
static func priced(label: String, plan: PlanReport) -> String:
	var price: float = plan.price.total if plan.price else 0.0
	return "%s · %s" % [label, Phrases.number(price)] if price > 0.0 else label
