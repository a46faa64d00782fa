# gdlint: disable=max-public-methods
class_name VaultView
extends Node2D
## How the vault looks and sounds. The rest of the game knows only this class's public methods.

## [method limits] may have changed.
signal limits_changed

## How high the door rises above the grid.
const HEADROOM: float = 104.0

## How near a click must come to a dweller, on screen, at any zoom.
@export_range(1.0, 40.0, 0.5, "suffix:px") var click_reach: float = 10.0

var _grid: VaultGrid

@onready var world: VaultWorld = %World
@onready var overlay: VaultOverlay = %Tints
@onready var _crowd: Crowd = world.crowd
@onready var _sounds: VaultSounds = %VaultSounds
@onready var _marks: VaultMarks = %Marks


func show_vault(grid: VaultGrid, clock: GameClock) -> void:
	_grid = grid
	world.show_vault(grid, clock)
	world.surveyed.connect(limits_changed.emit)
	_sounds.follow(grid)


## The grid, in world coordinates.
func bounds() -> Rect2:
	return Rect2(Vector2.ZERO, Vector2(_grid.size()) * Shell.CELL)


## Where the middle of the view may go: over the grid, the door and the great project's tower.
func limits() -> Rect2:
	return bounds().grow_side(SIDE_TOP, maxf(HEADROOM, world.landscape.headroom()))


## The great project as it stands, in world coordinates. It is empty if there is none.
func project_rect() -> Rect2:
	return world.landscape.project_rect()


## What the scenario's own landscape has in place of the Spire, or null.
func site() -> Site:
	return world.landscape.site


## Shows the world alone and alive, for a camera sequence, or goes back to the game's view of it.
func stage(is_on: bool) -> void:
	world.is_staged = is_on
	_marks.visible = not is_on
	if not is_on:
		world.landscape.settle()


func cell_at_screen(point: Vector2) -> Vector2i:
	return Vector2i((make_canvas_position_local(point) / Shell.CELL).floor())


## The middle of a cell, in the viewport's coordinates.
func screen_point_of(cell: Vector2i) -> Vector2:
	return get_global_transform_with_canvas() * Cells.rect_of(cell).get_center()


## The room at [param cell], or else the cell itself, in world coordinates.
func area_of(cell: Vector2i) -> Rect2:
	var room: RoomReport = Reports.room_at(_grid, cell)
	return Cells.rect_of_room(room) if room else Cells.rect_of(cell)


## Whether [param point] is on the door, or on the visitors who queue at it.
func is_door_at(point: Vector2) -> bool:
	var cell: Vector2i = cell_at_screen(point)
	return cell.y == -1 and absi(cell.x - _grid.shaft_column() + 1) <= 2


## The project's foot overlaps the door's area, so ask this before [method is_door_at].
func is_project_at(point: Vector2) -> bool:
	return world.landscape.is_project_at(make_canvas_position_local(point))


func is_trader_at(point: Vector2) -> bool:
	return world.landscape.is_trader_at(make_canvas_position_local(point))


## The memorial is in the door's area, so ask this before [method is_door_at].
func is_memorial_at(point: Vector2) -> bool:
	return world.landscape.is_memorial_at(make_canvas_position_local(point))


func dweller_at_screen(point: Vector2) -> int:
	var reach: float = maxf(click_reach, click_reach / get_canvas_transform().get_scale().x)
	return _crowd.dweller_at(make_canvas_position_local(point), reach)


func screen_point_of_dweller(id: int) -> Vector2:
	return get_global_transform_with_canvas() * _crowd.point_of(id)


## Draws a copy of a dweller who is being dragged at [param point] of the screen.
func show_carried(id: int, point: Vector2) -> void:
	_crowd.carried = id
	_crowd.carried_to = make_canvas_position_local(point)


## Labels the rooms that can take a dweller.
func show_drop_targets(targets: Array[DropTarget]) -> void:
	_marks.drop_targets = targets


## Marks the cells that can take a room.
func show_sites(cells: Array[Vector2i]) -> void:
	_marks.sites = cells
	_marks.shaft_x = _grid.shaft_column() * Shell.CELL.x


## [param area] is the selected room or rock, and is empty if there is neither.
func show_selection(area: Rect2, dweller: int) -> void:
	_marks.selection = area
	_crowd.selected = dweller


## [param warning] is shown apart from the text, and colours the ghost.
func show_plan(cell: Vector2i, width: int, kind: String, text: String, warning: String) -> void:
	# The text keeps off the cells that a heater or the like would change most.
	_marks.clearance = Shell.CELL.x * 2.0 if FieldText.purpose(_grid, kind) else 0.0
	var own: Color = Looks.color_of(kind, Reports.kinds(_grid)[kind].color)
	var color: Color = _marks.danger_color if warning else own
	_marks.show_ghost(Cells.rect_of(cell, width), color, Looks.room_icon(kind), text, warning)


func show_demolition(cell: Vector2i, text: String) -> void:
	_marks.show_ghost(Cells.rect_of(cell), _marks.danger_color, _marks.demolition_icon, text)


func show_refusal(cell: Vector2i, width: int, reason: String) -> void:
	_marks.show_ghost(Cells.rect_of(cell, width), _marks.danger_color, null, reason)


func show_cursor(cell: Vector2i, text: String) -> void:
	_marks.show_ghost(Cells.rect_of(cell), _marks.cursor_color, null, text)


func hide_ghost() -> void:
	_marks.show_ghost(Rect2(), Color.TRANSPARENT, null, "")


## Names the parts of the HUD that must not hide the ghost's label.
func keep_clear_of(cards: Array[Control], panel: Control) -> void:
	_marks.cards = cards
	_marks.cards.append(panel)


## Shakes the reason and plays a sound, after a click on a cell where the command is refused.
func stress_refusal() -> void:
	_marks.shake_reason()
	Sounds.play("refuse")
