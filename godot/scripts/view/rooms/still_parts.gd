@tool
class_name StillParts
extends RefCounted
## Finds the parts of a [RoomScene] that can be drawn before all the others, and so be cached.

## A mover's path is followed in this many steps.
const STEPS: int = 8
const KNOWN_SCRIPTS: Array[Script] = [preload("shell.gd"), preload("prop.gd"), preload("mover.gd")]

var _found: Array[Node2D] = []
var _bounds: Rect2
## Where the parts that are drawn in each frame may be. What is drawn over those can't be cached.
var _live_areas: Array[Rect2] = []


static func of(room: RoomScene) -> Array[Node2D]:
	var search: StillParts = StillParts.new()
	search._bounds = Rect2(Vector2.ZERO, Shell.CELL * Vector2(room.width, 1.0))
	if room.find_children("*").all(_is_known):
		search._add_children(room, Transform2D.IDENTITY)
	return search._found


# A designer's own script, material or animation could change anything in the room.
static func _is_known(node: Node) -> bool:
	var is_plain: bool = not node.get_script() and node.get_class() in ["Node2D", "Sprite2D"]
	if not (is_plain or node is Spot or node.get_script() in KNOWN_SCRIPTS):
		return false
	var item: Node2D = node
	return not item.material and not item.show_behind_parent and item.z_index >= 0


## All that [param node] and its children can cover, in its parent's coordinates.
static func _reach_of(node: Node2D) -> Rect2:
	var own: Rect2
	if node is Sprite2D:
		own = (node as Prop).own_area() if node is Prop else (node as Sprite2D).get_rect()
	for child: Node2D in node.get_children():
		own = own.merge(_reach_of(child))
	var reach: Rect2 = node.transform * own
	if node is Mover:
		for step: int in STEPS + 1:
			reach = reach.merge((node as Mover).placement(float(step) / STEPS) * own)
	return reach


func _add_children(group: Node2D, to_room: Transform2D) -> void:
	for node: Node2D in group.get_children():
		# A higher index is drawn over the cache anyway.
		if node is Spot or node.z_index > 0:
			continue
		if not (node is Shell or node is Sprite2D):
			_add_children(node, to_room * node.transform)
			continue
		var area: Rect2 = to_room * _reach_of(node)
		var is_fixed: bool = node is not Mover and node.get_child_count() == 0
		if is_fixed and _bounds.encloses(area) and not _live_areas.any(area.intersects):
			_found.append(node)
		else:
			_live_areas.append(area)
