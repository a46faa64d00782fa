class_name Shots
extends Object
## The shots of the campaign's opening and of its finale.

## How many letters of a caption are read in a second.
const READING_SPEED: float = 18.0


static func opening(grid: VaultGrid) -> Array[Shot]:
	var door: Vector2 = _door_of(grid)
	var sky: String = Tr.text("Ash hid the sun long ago. Each winter is longer than the last.")
	var site: ScenarioData = TermsText.scenario(grid)
	if ActText.is_winterless(grid):
		sky = Phrases.local(site.name)
	var shots: Array[Shot] = [
		Shot.new(Rect2(door + Vector2(-900.0, -470.0), Vector2(800.0, 340.0)), 0.0, 0.0),
		Shot.new(Rect2(door + Vector2(-860.0, -310.0), Vector2(800.0, 340.0)), 5.0, 0.0, sky),
	]
	var aims: PackedStringArray = TermsText.summary(grid)
	if TermsText.is_own_game(grid):
		var task: String = aims[0]
		if site.rising:
			task = "%s %s" % [Phrases.local(site.rising.description), task]
		shots += _told(_doorstep(door), Phrases.local(site.description)) + _told(_homes(grid), task)
	else:
		shots += _story_of_the_spire(grid)
	if aims.size() > 1:
		shots += _told(Rect2(), aims[1])
	elif shots[-1].area.has_area():
		shots.append(Shot.new(Rect2(), 2.0, 0.0))
	return shots


## [param height] is the finished Spire's. The times follow those of [Spire] and [Weather].
static func finale(grid: VaultGrid, height: float) -> Array[Shot]:
	var door: Vector2 = _door_of(grid)
	if TermsText.has_goal(grid):
		var sky: Rect2 = Rect2(door + Vector2(-450.0, -330.0), Vector2(900.0, 400.0))
		var title: String = Phrases.local(Reports.ending(grid).name)
		return [
			Shot.new(
				_homes(grid).expand(door + Vector2.UP * 100.0),
				1.5,
				2.0,
				Tr.text("The goal is reached")
			),
			Shot.new(sky, 2.5, 5.0, title)
		]
	var heart: Rect2 = Rect2(door + Vector2(-400.0, -height - 110.0), Vector2(800.0, 420.0))
	var whole: Rect2 = Rect2(door + Vector2(-400.0, -height - 40.0), Vector2(800.0, height + 90.0))
	if Motion.is_reduced():
		return [Shot.new(whole, 0.0, 14.0)]
	return [Shot.new(heart, 2.5, 2.0), Shot.new(whole, 4.0, 6.0)]


## The opening of a scenario that has a landscape of its own.
static func site_opening(grid: VaultGrid, site: Site) -> Array[Shot]:
	var entry: ScenarioData = TermsText.scenario(grid)
	var aims: PackedStringArray = TermsText.summary(grid)
	var vista: Rect2 = _placed(grid, site.vista)
	var shots: Array[Shot] = [
		Shot.new(Rect2(vista.position + Vector2(-260.0, -40.0), vista.size), 0.0, 0.0),
		Shot.new(vista, 4.5, 0.5, Phrases.local(entry.name)),
	]
	shots += _told(_homes(grid).merge(_doorstep(_door_of(grid))), Phrases.local(entry.description))
	shots += _told(_works_of(grid, site), aims[0])
	if aims.size() > 1:
		shots += _told(Rect2(), aims[1])
	else:
		shots.append(Shot.new(Rect2(), 2.0, 0.0))
	return shots


## The sites' [Shifter] nodes are timed to these shots.
static func site_finale(grid: VaultGrid, site: Site) -> Array[Shot]:
	var vista: Rect2 = _placed(grid, site.vista)
	var reached: String = Tr.text("The goal is reached")
	if Motion.is_reduced():
		return [Shot.new(vista, 0.0, 14.0, reached)]
	return [Shot.new(_works_of(grid, site), 2.5, 3.0), Shot.new(vista, 3.5, 5.5, reached)]


static func _works_of(grid: VaultGrid, site: Site) -> Rect2:
	return _placed(grid, site.works).grow(40.0)


static func _placed(grid: VaultGrid, area: Rect2) -> Rect2:
	return Rect2(_door_of(grid) + area.position, area.size)


static func _story_of_the_spire(grid: VaultGrid) -> Array[Shot]:
	var door: Vector2 = _door_of(grid)
	var wreck: String = Tr.text("The Spire once kept this sky clear. Now it lies in pieces.")
	var people: String = Tr.text("A handful of wanderers found a door beneath it, and stayed.")
	var task: String = Tr.text(
		"They must feed themselves before the first frost, and outlast the ash."
	)
	var aim: String = Tr.text("And when the Long Winter comes, they must light the Spire again.")
	return [
		Shot.new(Rect2(door + Vector2(-270.0, -230.0), Vector2(600.0, 255.0)), 3.0, 2.0, wreck),
		Shot.new(_doorstep(door), 2.0, 2.5, people),
		Shot.new(_homes(grid), 2.5, 3.0, task),
		Shot.new(Rect2(), 2.5, 2.5, aim),
	]


## A shot of [param area] for each sentence of [param text], which stays until it can be read.
static func _told(area: Rect2, text: String) -> Array[Shot]:
	var shots: Array[Shot] = []
	for sentence: String in text.replace(". ", ".\n").split("\n", false):
		var travel: float = 0.0 if shots else 2.5
		var hold: float = maxf(sentence.length() / READING_SPEED + 1.5 - travel, 2.0)
		shots.append(Shot.new(area, travel, hold, sentence))
	return shots


static func _doorstep(door: Vector2) -> Rect2:
	return Rect2(door + Vector2(-290.0, -135.0), Vector2(440.0, 185.0))


static func _homes(grid: VaultGrid) -> Rect2:
	var homes: Rect2 = Rect2(_door_of(grid), Vector2.ZERO)
	for room: RoomReport in Reports.rooms(grid):
		homes = homes.merge(Cells.rect_of_room(room))
	return homes.grow(10.0)


static func _door_of(grid: VaultGrid) -> Vector2:
	return Vector2((grid.shaft_column() + 0.5) * WorldFrame.CELL.x, WorldFrame.GROUND)
