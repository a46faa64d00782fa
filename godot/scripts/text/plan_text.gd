class_name PlanText
extends Object
## Writes out what [method VaultGrid.plan] says an order would cost and do.

## The codes of a command that is allowed, or is refused only for its price.
const FITS: Array[String] = ["", "too_expensive", "over_limit"]


## For the ghost: short, unless there is a refusal to explain. [param tool] may be a kind's id.
static func of(grid: VaultGrid, plan: Dictionary, tool: String) -> String:
	var lines: PackedStringArray = []
	if plan["refusal"]:
		lines.append(refusal(grid, plan, tool))
	if plan["refusal"] not in FITS:
		return lines[0]
	lines.append_array(price_lines(grid, plan))
	if "efficiency" in plan:
		lines.append(
			"%s: %s%%" % [Tr.text("Efficiency"), Phrases.number(plan["efficiency"]["total"])]
		)
		for term: Dictionary in plan["efficiency"]["terms"]:
			if term["why"] != "base":
				lines.append("    " + Explanation.line(term, "%"))
	lines.append_array(_change_lines(grid, plan))
	if tool in grid.KINDS:
		lines.append_array(KindText.lines(grid, tool))
	for effect: Dictionary in plan["effects"]:
		var room: Dictionary = effect["room"]
		lines.append("%s: %s%%" % [Phrases.room(grid, room), Phrases.signed(effect["change"])])
	return "\n".join(lines)


static func price_lines(grid: VaultGrid, plan: Dictionary) -> PackedStringArray:
	var spill: Dictionary = plan["spill"]
	var lines: PackedStringArray = _cost_lines(plan)
	if spill:
		lines.append(CampaignText.spill(grid, spill))
	return lines


static func _cost_lines(plan: Dictionary) -> PackedStringArray:
	var price: Dictionary = plan.get("price", {"total": 0.0})
	var total: float = price["total"]
	if total >= 0.0:
		return [Explanation.of(Tr.text("Price"), price)] if total > 0.0 else []
	var lines: PackedStringArray = [Tr.text("You get back: %s") % Phrases.number(-total)]
	for term: Dictionary in price["terms"]:
		if term["why"] != "refund":
			lines.append(
				"    " + Explanation.line(term.merged({"value": -term["value"]}, true), "")
			)
	return lines


## What the vault would gain and lose, with every job filled.
static func _change_lines(grid: VaultGrid, plan: Dictionary) -> PackedStringArray:
	var lines: PackedStringArray = []
	for resource: String in plan["rates"]:
		if plan["rates"][resource] != 0.0:
			lines.append(
				(
					"%s: %s"
					% [Phrases.resource(grid, resource), Phrases.per_day(plan["rates"][resource])]
				)
			)
	for activity: String in plan["places"]:
		if plan["places"][activity] != 0:
			lines.append(
				(
					"%s: %s"
					% [Tr.text(KindText.SEATS[activity]), Phrases.signed(plan["places"][activity])]
				)
			)
	if plan["jobs"] != 0:
		lines.append("%s: %s" % [Tr.text("Jobs"), Phrases.signed(plan["jobs"])])
	return lines


static func refusal(grid: VaultGrid, plan: Dictionary, kind: String) -> String:
	if plan["refusal"] == "locked" and kind in grid.KINDS:
		return unlocks_at(grid, kind)
	return Phrases.refusal(str(plan["refusal"]))


static func unlocks_at(grid: VaultGrid, kind: String) -> String:
	var count: int = grid.KINDS[kind]["unlock"]
	return Tr.plural("Unlocks at %d dweller", "Unlocks at %d dwellers", count) % count


## A button's label, with the price if there is one.
static func priced(label: String, plan: Dictionary) -> String:
	var price: float = plan["price"]["total"] if "price" in plan else 0.0
	return "%s · %s" % [label, Phrases.number(price)] if price > 0.0 else label
