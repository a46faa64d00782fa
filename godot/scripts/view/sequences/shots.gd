class_name Shots
extends Object
## The shots of the campaign's opening and of its finale.


static func opening(grid: VaultGrid) -> Array[Shot]:
	var door: Vector2 = _door_of(grid)
	var homes: Rect2 = Rect2(door, Vector2.ZERO)
	for room: RoomReport in Reports.rooms(grid):
		homes = homes.merge(Cells.rect_of_room(room))
	var sky: String = Tr.text("Ash hid the sun long ago. Each winter is longer than the last.")
	var wreck: String = Tr.text("The Spire once kept this sky clear. Now it lies in pieces.")
	var people: String = Tr.text("A handful of wanderers found a door beneath it, and stayed.")
	var task: String = Tr.text(
		"They must feed themselves before the first frost, and outlast the ash."
	)
	var aim: String = Tr.text("And when the Long Winter comes, they must light the Spire again.")
	return [
		Shot.new(Rect2(door + Vector2(-900.0, -470.0), Vector2(800.0, 340.0)), 0.0, 0.0),
		Shot.new(Rect2(door + Vector2(-860.0, -310.0), Vector2(800.0, 340.0)), 5.0, 0.0, sky),
		Shot.new(Rect2(door + Vector2(-270.0, -230.0), Vector2(600.0, 255.0)), 3.0, 2.0, wreck),
		Shot.new(Rect2(door + Vector2(-290.0, -135.0), Vector2(440.0, 185.0)), 2.0, 2.5, people),
		Shot.new(homes.grow(10.0), 2.5, 3.0, task),
		Shot.new(Rect2(), 2.5, 2.5, aim),
	]


## [param height] is the finished Spire's. The times follow those of [Spire] and [Weather].
static func finale(grid: VaultGrid, height: float) -> Array[Shot]:
	var door: Vector2 = _door_of(grid)
	var heart: Rect2 = Rect2(door + Vector2(-400.0, -height - 110.0), Vector2(800.0, 420.0))
	var whole: Rect2 = Rect2(door + Vector2(-400.0, -height - 40.0), Vector2(800.0, height + 90.0))
	if Motion.is_reduced():
		return [Shot.new(whole, 0.0, 14.0)]
	return [Shot.new(heart, 2.5, 2.0), Shot.new(whole, 4.0, 6.0)]


static func _door_of(grid: VaultGrid) -> Vector2:
	return Vector2((grid.shaft_column() + 0.5) * WorldFrame.CELL.x, WorldFrame.GROUND)
