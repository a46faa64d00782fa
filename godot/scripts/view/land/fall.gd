@tool
class_name Fall
extends Node2D
## Draws one rain, snow or ashfall, with a material of [code]fall.gdshader[/code]. Its origin is on
## the ground.

## The air is covered with tiles of this size, so that specks stay put when the camera moves.
const TILE: Vector2 = Vector2(256.0, 256.0)
## A cell of air has a near speck, and 2.25 far ones.
const SPECKS_PER_CELL: float = 3.25
## Where the view would hold more, fewer and larger ones are drawn.
const MOST_SPECKS: int = 1400
const MOST_ENLARGEMENT: float = 2.0
## A shader's clock loses its precision as it grows, so it starts again after so many seconds.
const LAP: float = 900.0

var _material: ShaderMaterial
var _mesh: ArrayMesh
var _triangles: int = 0
var _air: Rect2


func _init(look: ShaderMaterial) -> void:
	# Uniforms are set on a copy, since the editor would save them in the original.
	_material = look.duplicate()
	material = _material
	_material.set_shader_parameter(&"tile", TILE)


func _draw() -> void:
	if _mesh:
		draw_mesh(_mesh, null)
		# The shader places the vertices, so the mesh's own bounds say nothing.
		RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, _air)


## [param air] is the part of the view that is above the ground.
func show_air(air: Rect2, seconds: float) -> void:
	_material.set_shader_parameter(&"seconds", fmod(seconds, LAP))
	if air == _air:
		return
	_air = air
	var tiles: Vector2i = Vector2i((air.size / TILE).ceil()).maxi(1)
	var wanted: float = _specks_per_tile()
	var drawn: int = floori(minf(wanted, float(MOST_SPECKS) / (tiles.x * tiles.y)))
	_material.set_shader_parameter(&"air", air)
	_material.set_shader_parameter(&"tiles", tiles)
	_material.set_shader_parameter(&"specks_per_tile", drawn)
	var enlargement: float = sqrt(maxf(wanted, 1.0) / maxi(drawn, 1))
	_material.set_shader_parameter(&"enlargement", minf(enlargement, MOST_ENLARGEMENT))
	_fit_mesh(2 + drawn * tiles.x * tiles.y)
	queue_redraw()


func _specks_per_tile() -> float:
	var spacing: float = maxf(_setting(&"spacing"), 1.0)
	var cell: float = spacing * (spacing + 2.0 * _setting(&"streak"))
	return TILE.x * TILE.y / cell * _setting(&"density") * SPECKS_PER_CELL


## A material has no value for a uniform that it leaves as the shader declares it.
func _setting(key: StringName) -> float:
	var value: Variant = _material.get_shader_parameter(key)
	if value == null:
		value = RenderingServer.shader_get_parameter_default(_material.shader.get_rid(), key)
	return value if value else 0.0


func _fit_mesh(triangles: int) -> void:
	if triangles == _triangles:
		return
	_triangles = triangles
	var vertices: PackedVector2Array = []
	vertices.resize(3 * triangles)
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	_mesh = ArrayMesh.new()
	_mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
