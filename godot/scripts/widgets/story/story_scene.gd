class_name StoryScene
extends Object
## Makes the scene of a decision: a backdrop, props, and a [StoryFigure] for each person.

const FOLDER: String = "res://scenes/story"
const BACKDROPS: String = "res://godot/art/story"
const DEFAULT_BACKDROP: String = "corridor"
## What is shown of a scene, from its origin.
const SIZE: Vector2 = Vector2(200, 90)
## Where a cast with no scene of its own stands: the height of the feet, and the widest gap.
const FLOOR: float = 82.0
const GAP: float = 36.0


## A decision that has no scene gets its cast in a row before its [param picture].
static func compose(
	grid: VaultGrid, event: String, picture: String, cast: Dictionary[String, ActorReport]
) -> Node:
	var scene: Node
	if ResourceLoader.exists(path_of(event)):
		var packed: PackedScene = load(path_of(event))
		scene = packed.instantiate()
	else:
		scene = _line_up(grid, picture, cast)
	for marker: StoryFigure in figures_of(scene):
		if marker.role in cast:
			marker.cast(cast[marker.role], Reports.dweller(grid, cast[marker.role].id))
		elif marker.role:
			marker.hide()
	return scene


static func path_of(event: String) -> String:
	return FOLDER.path_join(event + ".tscn")


static func figures_of(scene: Node) -> Array[Node]:
	return scene.find_children("*", "StoryFigure", true, false)


static func _line_up(
	grid: VaultGrid, picture: String, cast: Dictionary[String, ActorReport]
) -> Node:
	var scene: Node2D = Node2D.new()
	scene.add_child(_backdrop(picture))
	var gap: float = minf(GAP, SIZE.x / (cast.size() + 1))
	var along: float = -gap * (cast.size() - 1) / 2.0
	for role: String in cast:
		var marker: StoryFigure = StoryFigure.new()
		marker.role = role
		marker.position = Vector2(SIZE.x / 2.0 + along, FLOOR)
		marker.faces_left = along > 0.0
		marker.is_visitor = Reports.dweller(grid, cast[role].id) == null
		scene.add_child(marker)
		along += gap
	return scene


static func _backdrop(picture: String) -> Sprite2D:
	var path: String = BACKDROPS.path_join(picture + ".svg")
	if not ResourceLoader.exists(path):
		return _backdrop(DEFAULT_BACKDROP)
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = load(path)
	var fit: Vector2 = SIZE / sprite.texture.get_size()
	sprite.scale = Vector2.ONE * maxf(fit.x, fit.y)
	sprite.position = SIZE / 2.0
	return sprite
