class_name DiscoveryTree
extends Control
## The discoveries as a tree that grows to the right, laid out from what each comes after.

signal chosen(discovery: String)

@export var node_scene: PackedScene
## A node grows from the first size to the second as the tree has room.
@export var smallest_node: Vector2 = Vector2(152.0, 44.0)
@export var largest_node: Vector2 = Vector2(210.0, 52.0)
@export var gap: Vector2 = Vector2(26.0, 7.0)
@export var unknown_color: Color = Color("44566e")
## The branches that lead to the chosen discovery.
@export var path_color: Color = Color("fff3d6")

var _discoveries: Dictionary[String, DiscoveryData] = {}
var _cells: Dictionary[String, Vector2i] = {}
var _nodes: Dictionary[String, DiscoveryNode] = {}
var _known: Array = []
var _ruled_out: Array = []
var _path: Array[String] = []
var _extent: Vector2 = Vector2.ONE


## Discovery → its column and row. The data lists each after all that it needs.
static func lay_out(discoveries: Dictionary[String, DiscoveryData]) -> Dictionary[String, Vector2i]:
	var cells: Dictionary[String, Vector2i] = {}
	var branches: Dictionary[String, Array] = {"": []}
	for id: String in discoveries:
		var after: Array[String] = discoveries[id].after
		cells[id] = Vector2i.ZERO
		for parent: String in after:
			cells[id].x = maxi(cells[id].x, cells[parent].x + 1)
		branches[id] = []
		branches[after[0] if after else ""].append(id)
	# Each leaf of the tree gets its own row, so that no line runs through another node.
	var row: int = 0
	var is_secret: Callable = func(id: String) -> bool:
		return not discoveries[id].has_cost and branches[id].is_empty()
	var secrets: Array = branches[""].filter(is_secret)
	var waiting: Array = branches[""].filter(func(id: String) -> bool: return id not in secrets)
	var columns: int = 1
	while waiting:
		var id: String = waiting.pop_front()
		cells[id].y = row
		columns = maxi(columns, cells[id].x + 1)
		row += int(branches[id].is_empty())
		waiting = branches[id] + waiting
	# What only the ruins give has no branches, and fills rows of its own under the tree.
	for at: int in secrets.size():
		cells[secrets[at]] = Vector2i(at % columns, row + floori(1.0 * at / columns))
	return cells


func _ready() -> void:
	resized.connect(_arrange)


func _draw() -> void:
	if _nodes.size() < _cells.size():
		return
	for id: String in _nodes:
		for parent: String in _discoveries[id].after:
			var color: Color = path_color if id in _path else unknown_color
			if id in _ruled_out:
				color = unknown_color.darkened(0.4)
			elif parent in _known:
				color = GameTheme.accent_color()
			_draw_branch(_nodes[parent], _nodes[id], color)
		for rival: String in _discoveries[id].excludes:
			var is_undecided: bool = id not in _ruled_out and rival not in _ruled_out
			if is_undecided and (_cells[id] - _cells[rival]).abs() == Vector2i.DOWN:
				_draw_frame(_nodes[id], _nodes[rival])


func show_research(
	grid: VaultGrid, research: ResearchReport, chosen_id: String, pacer: Pacer
) -> void:
	var discoveries: Dictionary[String, DiscoveryData] = Reports.data(grid).discoveries
	if discoveries != _discoveries:
		_grow(discoveries)
	_known = research.known
	_ruled_out = research.ruled_out
	_path.assign([chosen_id] if chosen_id else [])
	for id: String in _path:
		var after: Array[String] = _discoveries[id].after
		_path.append_array(after.filter(func(parent: String) -> bool: return parent not in _path))
	for id: String in _cells:
		pacer.add(_show_node.bind(grid, id, research, chosen_id))
	pacer.add(_link)
	pacer.add(queue_redraw)


func node_of(discovery: String) -> DiscoveryNode:
	return _nodes[discovery]


func _grow(discoveries: Dictionary[String, DiscoveryData]) -> void:
	for old: DiscoveryNode in _nodes.values():
		remove_child(old)
		old.queue_free()
	_nodes.clear()
	_discoveries = discoveries
	_cells = lay_out(discoveries)
	_extent = Vector2.ONE
	for id: String in _cells:
		_extent = _extent.max(_cells[id] + Vector2i.ONE)
	var least: Vector2 = _extent * (smallest_node + gap) - gap
	Sizing.fit_width(self, least.x)
	Sizing.fit_height(self, least.y)


func _show_node(grid: VaultGrid, id: String, research: ResearchReport, chosen_id: String) -> void:
	if id not in _nodes:
		_nodes[id] = node_scene.instantiate()
		_nodes[id].name = id
		_nodes[id].pressed.connect(chosen.emit.bind(id))
		add_child(_nodes[id])
		_place(id)
	_nodes[id].show_discovery(grid, id, research, chosen_id)


## Up and down keep to a column, and left and right follow the branches.
func _link() -> void:
	var ids: Array = _cells.keys()
	ids.sort_custom(func(one: String, other: String) -> bool: return _cells[one] < _cells[other])
	for at: int in ids.size():
		var node: DiscoveryNode = _nodes[ids[at]]
		var after: Array[String] = _discoveries[ids[at]].after
		if at > 0 and _cells[ids[at - 1]].x == _cells[ids[at]].x:
			node.focus_neighbor_top = _nodes[ids[at - 1]].get_path()
			_nodes[ids[at - 1]].focus_neighbor_bottom = node.get_path()
		if after:
			node.focus_neighbor_left = _nodes[after[0]].get_path()
		for parent: String in after:
			if _nodes[parent].focus_neighbor_right.is_empty():
				_nodes[parent].focus_neighbor_right = node.get_path()


func _arrange() -> void:
	for id: String in _nodes:
		_place(id)
	queue_redraw()


func _place(id: String) -> void:
	var node_size: Vector2 = (
		((size + gap) / _extent - gap).clamp(smallest_node, largest_node).floor()
	)
	_nodes[id].position = Vector2(_cells[id]) * (node_size + gap)
	_nodes[id].size = node_size


func _draw_branch(parent: Control, child: Control, color: Color) -> void:
	var start: Vector2 = parent.position + parent.size * Vector2(1.0, 0.5)
	var end: Vector2 = child.position + child.size * Vector2(0.0, 0.5)
	var bend: Vector2 = Vector2(end.x - gap.x, start.y)
	var pull: Vector2 = Vector2(gap.x * 0.7, 0.0)
	var curve: Curve2D = Curve2D.new()
	if bend.x - start.x > 1.0:
		curve.add_point(start)
	curve.add_point(bend, Vector2.ZERO, pull)
	curve.add_point(end, -pull)
	Strokes.line(self, curve.tessellate(), color, 1.5)


func _draw_frame(one: Control, other: Control) -> void:
	var both: Rect2 = one.get_rect().merge(other.get_rect()).grow(2.0)
	draw_rect(both, Color(GameTheme.warning_color(), 0.55), false, 1.0)
