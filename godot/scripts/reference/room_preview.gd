class_name RoomPreview
extends HBoxContainer
## A living picture of a kind of room, at the width and level that the reader chooses.

@export var figure_scene: PackedScene
@export var choice_scene: PackedScene

var room: RoomScene

var _maker: RoomMaker = RoomMaker.new()
var _pacer: Pacer
var _scene: Resource
var _kind: String = ""
var _color: Color
var _width: int = 2
var _level: int = 1
var _figures: Dictionary[Figure, Spot] = {}
var _time: float = 0.0

@onready var _stage: Control = %Stage
@onready var _widths: Control = %Widths
@onready var _levels: Control = %Levels


func _ready() -> void:
	_stage.resized.connect(_place)
	visibility_changed.connect(_follow_visibility)
	set_process(false)
	if Sample.is_wanted_by(self):
		set_anchors_and_offsets_preset(PRESET_FULL_RECT)
		var grid: VaultGrid = VaultGrid.new()
		show_kind(str(Reports.kinds(grid).keys()[0]), grid)


func _process(delta: float) -> void:
	# Painting the atlas again would hold up the icons of a page that is still being written.
	if not _pacer.is_pacing():
		Atlas.sharpen(room.scale.x * get_viewport().get_final_transform().get_scale().x)
	if not Motion.is_reduced():
		_time += delta
		_pose()


## An empty [param kind] hides the picture.
func show_kind(kind: String, grid: VaultGrid, pacer: Pacer = Pacer.new()) -> void:
	_kind = kind
	_pacer = pacer
	if kind:
		var entry: KindData = Reports.kinds(grid)[kind]
		_color = Looks.color_of(kind, entry.color)
		if _widths.get_child_count() == 0:
			_offer(_widths, len(entry.widths), &"_width")
			_offer(_levels, len(Reports.data(grid).rules.building.levels), &"_level")
		if pacer.is_pacing() and RoomMaker.has_scene(kind):
			pacer.add_alone(_load)
		pacer.add(_make)
	visible = kind != ""
	_follow_visibility()


## The buttons that are shown.
func choices() -> Array[Control]:
	var found: Array[Control] = []
	if visible:
		found.assign(_widths.get_children() + _levels.get_children())
	return found


func _offer(holder: Control, count: int, property: StringName) -> void:
	var group: ButtonGroup = ButtonGroup.new()
	for number: int in range(1, count + 1):
		var button: Button = choice_scene.instantiate()
		button.name = str(number)
		button.text = str(number)
		button.button_group = group
		button.button_pressed = number == get(property)
		button.pressed.connect(_on_chosen.bind(property, number))
		holder.add_child(button)


func _on_chosen(property: StringName, number: int) -> void:
	set(property, number)
	_pacer.finish()
	_make()


func _follow_visibility() -> void:
	set_process(room and is_visible_in_tree())


# Reading the scene takes as long as making the room from it.
func _load() -> void:
	_scene = load(RoomMaker.path_of(_kind))


func _make() -> void:
	if room:
		room.free()
	_figures.clear()
	room = _maker.make(_kind, _width, _level, _color)
	_stage.add_child(room)
	room.show_state(true, true)
	for spot: Spot in room.spots.slice(0, _width + 1):
		_pacer.add(_add_figure.bind(spot))
	_pacer.add(_pose)
	_place()
	_follow_visibility()


func _add_figure(spot: Spot) -> void:
	var figure: Figure = figure_scene.instantiate()
	figure.position = room.to_local(spot.global_position)
	figure.scale.x = -1.0 if spot.faces_left else 1.0
	figure.z_index = 1
	room.add_child(figure)
	figure.dress(hash([_kind, _figures.size()]), _figures.size() % 2 == 0, false, false)
	_figures[figure] = spot


func _pose() -> void:
	room.animate(_time)
	for figure: Figure in _figures:
		figure.strike(_figures[figure].pose, _time + figure.position.x)


func _place() -> void:
	if room:
		var extent: Vector2 = Shell.CELL * Vector2(_width, 1.0)
		var fit: Vector2 = _stage.size / extent
		room.scale = Vector2.ONE * maxf(minf(fit.x, fit.y), 0.1)
		room.position = ((_stage.size - extent * room.scale) / 2.0).round()
