class_name CardFocus
extends Object
## Sets the focus neighbours among cards, since the engine's own search skips small controls.
##
## A stop is a control that takes the focus. A line is an array of stops side by side, a card is an
## array of lines, and a tier is an array of cards side by side.


## [param stops] are in reading order. The way out of a scrolling pane is left to the engine.
static func link(stops: Array[Control]) -> void:
	var carded: Array = stops.filter(func(stop: Control) -> bool: return Card.holding(stop) != null)
	for stop: Control in carded:
		for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			stop.set_focus_neighbor(side, NodePath())
	for pane: Array in _runs(carded, _pane_of):
		var above: Array = []
		for tier_stops: Array in _runs(pane, _tier_of):
			var tier: Array = []
			for card_stops: Array in _runs(tier_stops, Card.holding):
				tier.append(_runs(card_stops, _line_of))
			_link_tier(tier)
			_join(above.map(_last), SIDE_BOTTOM, tier.map(_first))
			above = tier


static func _link_tier(tier: Array) -> void:
	for at: int in tier.size():
		var card: Array = tier[at]
		for line: int in card.size():
			var row: Array = card[line]
			_join(row.slice(0, -1).map(_alone), SIDE_RIGHT, row.slice(1).map(_alone))
			if line > 0:
				var upper: Array = card[line - 1]
				_join(upper.map(_alone), SIDE_BOTTOM, row.map(_alone))
		if at > 0:
			var before: Array = tier[at - 1]
			_join(before.map(_last).map(_alone), SIDE_RIGHT, card.map(_first).map(_alone))


## Links each of [param lines] to the one of [param others] with the same index, both ways.
static func _join(lines: Array, side: Side, others: Array) -> void:
	if lines and others:
		_lead(lines, side, others)
		_lead(others, SIDE_LEFT if side == SIDE_RIGHT else SIDE_TOP, lines)


static func _lead(lines: Array, side: Side, others: Array) -> void:
	for at: int in lines.size():
		var target: Control = others[mini(at, others.size() - 1)][0]
		for stop: Control in lines[at]:
			stop.set_focus_neighbor(side, target.get_path())


## Splits [param stops] wherever their [param key] changes.
static func _runs(stops: Array, key: Callable) -> Array[Array]:
	var runs: Array[Array] = []
	for stop: Control in stops:
		if runs.is_empty() or key.call(runs[-1][0]) != key.call(stop):
			runs.append([])
		runs[-1].append(stop)
	return runs


static func _pane_of(stop: Control) -> Control:
	var holder: Control = stop
	while holder and holder is not ScrollContainer:
		holder = holder.get_parent_control()
	return holder


static func _tier_of(stop: Control) -> Array:
	var card: Card = Card.holding(stop)
	var grid: GridContainer = card.get_parent() as GridContainer
	return [grid, floori(float(card.get_index()) / grid.columns)] if grid else [card]


static func _line_of(stop: Control) -> Node:
	return stop if stop.get_parent() is VBoxContainer else stop.get_parent()


static func _first(list: Array) -> Variant:
	return list[0]


static func _last(list: Array) -> Variant:
	return list[-1]


static func _alone(stop: Control) -> Array:
	return [stop]
