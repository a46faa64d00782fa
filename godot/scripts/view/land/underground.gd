@tool
class_name Underground
extends Node2D
## Keeps blocks of cells drawn around the view. A block is painted once, so a still or slowly
## moving camera costs no script time. Painters stay inside the block that they are given.

const BLOCK: Vector2i = Vector2i(4, 4)

var _plan: LandPlan
var _blocks: Dictionary[Vector2i, Node2D] = {}
var _shown: Rect2i

@onready var _strata: Strata = $Strata
@onready var _finds: Finds = $Finds
@onready var _veins: Veins = $Veins
@onready var _diggings: Diggings = $Diggings


func show_plan(plan: LandPlan) -> void:
	var changed: Rect2i = plan.difference_from(_plan) if _plan else plan.bounds()
	_plan = plan
	for index: Vector2i in _blocks:
		# A cell's look depends on its neighbours too.
		if changed.has_area() and changed.grow(1).intersects(Rect2i(index * BLOCK, BLOCK)):
			_blocks[index].queue_redraw()


func show_area(view: Rect2) -> void:
	var span: Vector2 = LandPlan.CELL * Vector2(BLOCK)
	var first: Vector2i = (view.position / span).floor()
	var end: Vector2i = (view.end / span).ceil()
	# The row of blocks above the grid holds the topsoil.
	first.y = maxi(first.y, -1)
	var wanted: Rect2i = Rect2i(first, (end - first).maxi(0))
	if wanted == _shown or not _plan:
		return
	_shown = wanted
	for index: Vector2i in _blocks.keys():
		if not wanted.has_point(index):
			_blocks[index].free()
			_blocks.erase(index)
	for y: int in range(first.y, end.y):
		for x: int in range(first.x, end.x):
			if Vector2i(x, y) not in _blocks:
				_add_block(Vector2i(x, y))


func _add_block(index: Vector2i) -> void:
	var block: Node2D = Node2D.new()
	block.draw.connect(_paint.bind(block, Rect2i(index * BLOCK, BLOCK)))
	_blocks[index] = block
	add_child(block)


func _paint(block: Node2D, cells: Rect2i) -> void:
	for area: Rect2 in Strata.bare_areas(_plan, cells):
		_strata.paint(block, area)
	for y: int in range(maxi(cells.position.y, -1), cells.end.y):
		for x: int in range(cells.position.x, cells.end.x):
			_paint_cell(block, Vector2i(x, y))


func _paint_cell(block: Node2D, cell: Vector2i) -> void:
	match _plan.use_of(cell):
		LandPlan.Use.ROCK:
			if cell in _plan.deposits:
				_veins.paint(block, _plan, cell)
			elif cell.y >= 0 and cell not in _plan.unknown:
				_finds.paint(block, cell, _strata.color_at(LandPlan.rect_of(cell).get_center().y))
			_diggings.paint_rock(block, _plan, cell)
		LandPlan.Use.TUNNEL:
			_diggings.paint_bore(block, cell)
			if cell in _plan.deposits:
				_veins.paint(block, _plan, cell)
			_diggings.paint_timbers(block, _plan, cell)
		LandPlan.Use.SHAFT:
			_diggings.paint_shaft(block, cell)
