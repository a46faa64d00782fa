@tool
extends GraphEdit
## The decisions that lead to others, or follow them. A line goes from an answer to its sequel.

signal chosen(id: String)

const Document := preload("../document.gd")
const DockText := preload("../dock_text.gd")
const Values := preload("../values.gd")

const FILE: String = "events.json"
const WIDTH: float = 250.0
const GAP: Vector2 = Vector2(70.0, 16.0)
## What is shown to the left of the first column, and above the first chain.
const MARGIN: Vector2 = Vector2(24.0, 56.0)


## One answer, or one of its sequels.
class Link:
	var text: String
	## The decision that follows, or "".
	var next: String = ""


var _document: Document
var _id: String = ""
var _nodes: Dictionary[String, GraphNode] = {}
## The hash of the table that is drawn.
var _drawn: int = 0


func open(document: Document) -> void:
	_document = document
	visibility_changed.connect(_draw_chains, CONNECT_DEFERRED)
	node_selected.connect(_on_node_selected)


## Selects a decision, or with "" none.
func show_decision(id: String) -> void:
	_id = id
	_draw_chains()


func _draw_chains() -> void:
	if not is_visible_in_tree():
		return
	var table: Dictionary = _document.table(FILE)
	if table.hash() != _drawn:
		_drawn = table.hash()
		_build(table)
		scroll_offset = -MARGIN * get_theme_default_base_scale()
	if _id in _nodes and not _nodes[_id].selected:
		var corner: Vector2 = _nodes[_id].position_offset * zoom - size * Vector2(0.4, 0.3)
		scroll_offset = corner.max(-MARGIN * get_theme_default_base_scale())
	for id: String in _nodes:
		_nodes[id].selected = id == _id


func _build(table: Dictionary) -> void:
	clear_connections()
	for node: GraphNode in _nodes.values():
		node.free()
	_nodes.clear()
	var links: Dictionary[String, Array] = {}
	var neighbours: Dictionary[String, Array] = {}
	for id: String in table:
		links[id] = _links_of(table[id], table)
		neighbours[id] = []
	for id: String in table:
		for link: Link in links[id]:
			if link.next:
				neighbours[id].append(link.next)
				neighbours[link.next].append(id)
	var top: float = 0.0
	for id: String in table:
		if id not in _nodes and (neighbours[id] or Values.at(table[id], "follows")):
			top = _place(_depths(_chain_of(id, neighbours), links), links, top)
	for id: String in _nodes:
		for port: int in links[id].size():
			var link: Link = links[id][port]
			if link.next:
				connect_node(_nodes[id].name, port, _nodes[link.next].name, 0)


## Lays a chain out from `top` down, with a column for each depth. Returns where it ends.
func _place(depths: Dictionary[String, int], links: Dictionary[String, Array], top: float) -> float:
	var unit: float = get_theme_default_base_scale()
	var bottoms: Dictionary[int, float] = {}
	for id: String in depths:
		var node: GraphNode = _add_node(id, links[id])
		var y: float = bottoms.get(depths[id], top)
		node.position_offset = Vector2(depths[id] * (WIDTH + GAP.x) * unit, y)
		bottoms[depths[id]] = y + node.get_combined_minimum_size().y + GAP.y * unit
	return bottoms.values().max() + 2.0 * GAP.y * unit


func _add_node(id: String, links: Array) -> GraphNode:
	var node: GraphNode = GraphNode.new()
	var ink: Color = get_theme_color("accent_color", "Editor")
	node.title = DockText.name_of(_document.table(FILE), id)
	node.tooltip_text = id
	node.draggable = false
	node.custom_minimum_size.x = WIDTH * get_theme_default_base_scale()
	var title: Label = node.get_titlebar_hbox().get_child(0, true)
	title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	for link: Link in links:
		var label: Label = Label.new()
		label.text = link.text
		label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		node.add_child(label)
		var slot: int = label.get_index(false)
		node.set_slot(slot, slot == 0, 0, ink, true, 1, ink if link.next else Color.TRANSPARENT)
	add_child(node)
	_nodes[id] = node
	return node


func _on_node_selected(node: Node) -> void:
	var id: String = _nodes.find_key(node)
	if id != _id:
		chosen.emit(id)


static func _links_of(decision: Variant, table: Dictionary) -> Array[Link]:
	var links: Array[Link] = []
	var answers: Dictionary = Values.dict(Values.at(decision, "answers"))
	# Even a decision with no answers needs a row, for the lines that come in.
	for id: String in answers if answers else {"": null}:
		var sequels: Array = Values.list(Values.at(answers.get(id), "then"))
		for sequel: Variant in sequels if sequels else [null]:
			var link: Link = Link.new()
			link.text = DockText.name_of(answers, id)
			if Values.at(sequel, "event") in table:
				link.next = sequel["event"]
				var days: String = DockText.translate("%s d.") % str(Values.at(sequel, "days"))
				link.text = "%s · %s" % [days, link.text]
			links.append(link)
	return links


static func _chain_of(id: String, neighbours: Dictionary[String, Array]) -> Array[String]:
	var chain: Array[String] = [id]
	var index: int = 0
	while index < chain.size():
		for other: String in neighbours[chain[index]]:
			if other not in chain:
				chain.append(other)
		index += 1
	return chain


## The longest way to each decision. Decisions in a circle stop at the chain's length.
static func _depths(
	chain: Array[String], links: Dictionary[String, Array]
) -> Dictionary[String, int]:
	var depths: Dictionary[String, int] = {}
	for id: String in chain:
		depths[id] = 0
	for _round: int in chain.size():
		for id: String in chain:
			for link: Link in links[id]:
				if link.next and link.next != id:
					depths[link.next] = clampi(depths[id] + 1, depths[link.next], chain.size() - 1)
	return depths
