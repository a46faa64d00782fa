class_name Clearance
extends Object
## Finds where on the screen something would be clear of the HUD's cards.

## A move up or down counts as this many times as long, since it takes floors out of sight.
const CLIMB_COST: float = 3.0


## The shortest move that leaves the most of [param area] in [param screen] and under no card.
static func shift(area: Rect2, screen: Rect2, cards: Array[Rect2]) -> Vector2:
	if not cards.any(area.intersects):
		return Vector2.ZERO
	var stops: Array[Vector2] = [Vector2.ZERO, screen.position - area.position]
	for card: Rect2 in cards:
		stops.append_array([card.position - area.end, card.end - area.position])
	var best: Vector2 = Vector2.ZERO
	var least: Array[float] = [INF, INF]
	for across: Vector2 in stops:
		for down: Vector2 in stops:
			var move: Vector2 = Vector2(across.x, down.y)
			var hidden: float = _hidden(Rect2(area.position + move, area.size), screen, cards)
			var cost: Array[float] = [roundf(hidden), absf(move.x) + absf(move.y) * CLIMB_COST]
			if cost < least:
				least = cost
				best = move
	return best


static func areas_of(cards: Array[Control]) -> Array[Rect2]:
	var areas: Array[Rect2] = []
	for card: Control in cards:
		if card.is_visible_in_tree() and card.get_rect().has_area():
			areas.append(card.get_global_rect())
	return areas


static func _hidden(area: Rect2, screen: Rect2, cards: Array[Rect2]) -> float:
	var hidden: float = area.get_area() - area.intersection(screen).get_area()
	for card: Rect2 in cards:
		hidden += area.intersection(card).get_area()
	return hidden
