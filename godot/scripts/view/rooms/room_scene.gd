@tool
class_name RoomScene
extends Node2D
## The look of one kind of room. It has a [Shell], and a layout for each width under the nodes
## [code]Width1[/code] to [code]Width3[/code].

const DARK: Color = Color(0.25, 0.29, 0.47)

## In the editor, these two choose what to show. The game sets them for each room.
@export_range(1, 3) var width: int = 3:
	set(value):
		width = value
		_preview()
@export_range(1, 3) var level: int = 3:
	set(value):
		level = value
		_preview()

var spots: Array[Spot] = []
var is_lit: bool = true
var is_working: bool = true

var _props: Array[Prop] = []
var _movers: Array[Mover] = []


func _ready() -> void:
	for node: Node in find_children("*"):
		if node is Shell:
			(node as Shell).fit(width, level)
		elif node is Spot:
			spots.append(node)
		if node is Mover:
			_movers.append(node)
		elif node is Prop and not Engine.is_editor_hint():
			(node as Prop).fix_tint()
		if node is Prop and (node as Prop).shown != Prop.Shown.ALWAYS:
			_props.append(node)


## Frees whatever a room of this width and level doesn't have.
func prune() -> void:
	var nodes: Array[Node] = find_children("*")
	# Children before their parents, so that none is freed twice.
	nodes.reverse()
	for node: Node in nodes.filter(_is_optional):
		node.set("visible", true)
		if not _belongs(node):
			node.free()


func show_state(has_power: bool, is_at_work: bool) -> void:
	is_lit = has_power
	is_working = has_power and is_at_work
	modulate = Color.WHITE if is_lit else DARK
	for prop: Prop in _props:
		prop.visible = is_working if prop.shown == Prop.Shown.AT_WORK else is_lit


func animate(time: float) -> void:
	for mover: Mover in _movers:
		mover.move(time)


func _preview() -> void:
	if not Engine.is_editor_hint() or not is_node_ready():
		return
	for node: Node in find_children("*"):
		if node is Shell:
			(node as Shell).fit(width, level)
		elif _is_optional(node):
			node.set("visible", _belongs(node))


func _is_optional(node: Node) -> bool:
	return node is Prop or node is Spot or node.name.match("Width?")


func _belongs(node: Node) -> bool:
	if node.name.match("Width?"):
		return node.name == "Width%d" % width
	return node.get("from_level") <= level and level <= node.get("to_level")
