class_name AtlasService
extends Node
## The [code]Atlas[/code] autoload. Packs the world's SVG files into one texture, so that the vault
## takes few draw calls, and paints that texture again for the zoom, so that it stays sharp.

## Icons are here too, for the signs on rooms.
const FOLDERS: Array[String] = ["world", "rooms", "resources", "deposits"]
const ART: String = "res://godot/art"
const SOLID: Texture2D = preload(ART + "/world/shell/solid.svg")
## Pixels to a unit that the texture is painted at. Each makes [constant GRAIN] whole pixels.
const SCALES: Array[float] = [0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0]
## Pictures start at multiples of this many units, and at least this far apart.
const GRAIN: int = 4
const WIDTH: int = 1360
## A sprite between two pixels would blur if it were painted at just the screen's scale.
const OVERSAMPLING: float = 1.3
## The largest texture that every desktop takes.
const MOST_PIXELS: int = 8192

## Pixels to a unit that the texture has now.
var painted_scale: float = 0.0

var _texture: ImageTexture = ImageTexture.new()
var _size: Vector2i
var _regions: Dictionary[Texture2D, AtlasTexture] = {}
var _sources: Dictionary[Vector2i, String] = {}
var _wanted_scale: float = 1.0
var _painter: Thread
var _painter_scale: float = 0.0


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	if _painter and not _painter.is_alive():
		var image: Image = _painter.wait_to_finish()
		_painter = null
		_show(image, _painter_scale)
	elif not _painter and _regions and _wanted_scale != painted_scale:
		_painter = Thread.new()
		_painter_scale = _wanted_scale
		_painter.start(_paint.bind(_painter_scale), Thread.PRIORITY_LOW)


func _exit_tree() -> void:
	if _painter:
		_painter.wait_to_finish()


## The packed twin of [param texture]. Any other texture comes back as it is, and still draws.
func of(texture: Texture2D) -> Texture2D:
	if not _regions:
		_pack()
	return _regions.get(texture, texture) if texture else null


## Swaps every texture of [param node] and its descendants for its packed twin, exported ones too.
func adopt(node: Node) -> void:
	for property: Dictionary in node.get_property_list():
		var key: String = property["name"]
		if property["type"] not in [TYPE_OBJECT, TYPE_ARRAY]:
			continue
		var value: Variant = node.get(key)
		if value is Texture2D:
			var texture: Texture2D = value
			node.set(key, of(texture))
		elif value is Array[Texture2D]:
			var textures: Array[Texture2D] = value
			var twins: Array[Texture2D] = []
			twins.assign(textures.map(of))
			node.set(key, twins)
	for child: Node in node.get_children():
		adopt(child)


## Plain white. Unlike [method CanvasItem.draw_rect], drawing with it doesn't end a batch.
func solid() -> Texture2D:
	return of(SOLID)


## Asks for a texture that is sharp at so many screen pixels to a unit. It comes a moment later.
func sharpen(pixels: float) -> void:
	var most: float = float(MOST_PIXELS) / maxi(maxi(_size.x, _size.y), 1)
	_wanted_scale = SCALES[0]
	for scale: float in SCALES:
		if scale <= most and _wanted_scale < pixels * OVERSAMPLING:
			_wanted_scale = scale


func is_sharp() -> bool:
	return _wanted_scale == painted_scale


# Shelves of pictures, the tallest first.
func _pack() -> void:
	var pictures: Array[DPITexture] = []
	for folder: String in FOLDERS:
		pictures += _pictures_under(ART.path_join(folder))
	pictures.sort_custom(
		func(a: DPITexture, b: DPITexture) -> bool: return a.get_height() > b.get_height()
	)
	var corner: Vector2i = Vector2i(GRAIN, GRAIN)
	for picture: DPITexture in pictures:
		var room: Vector2i = Vector2i((picture.get_size() / GRAIN).ceil() + Vector2.ONE) * GRAIN
		if corner.x + room.x > WIDTH:
			corner = Vector2i(GRAIN, maxi(_size.y, GRAIN))
		var region: AtlasTexture = AtlasTexture.new()
		region.atlas = _texture
		region.region = Rect2(corner, picture.get_size())
		_regions[picture] = region
		_sources[corner] = picture.get_source()
		_size = _size.max(corner + room)
		corner.x += room.x
	_show(_paint(_wanted_scale), _wanted_scale)


func _pictures_under(folder: String) -> Array[DPITexture]:
	var found: Array[DPITexture] = []
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found += _pictures_under(folder.path_join(entry))
		elif entry.ends_with(".svg"):
			var picture: DPITexture = load(folder.path_join(entry)) as DPITexture
			if picture and picture.get_width() > 0:
				found.append(picture)
	return found


func _paint(scale: float) -> Image:
	var size: Vector2i = _size * scale
	var sheet: Image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	for corner: Vector2i in _sources:
		var image: Image = Image.new()
		if image.load_svg_from_string(_sources[corner], scale) != OK:
			continue
		image.fix_alpha_edges()
		var at: Vector2i = corner * scale
		var whole: Rect2i = Rect2i(Vector2i.ZERO, image.get_size())
		# Repeating the outermost pixels keeps a seam from showing between tiles.
		for shift: Vector2i in [Vector2i(-1, -1), Vector2i(1, -1), Vector2i(-1, 1), Vector2i(1, 1)]:
			sheet.blit_rect(image, whole, at + shift)
		for shift: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]:
			sheet.blit_rect(image, whole, at + shift)
		sheet.blit_rect(image, whole, at)
	return sheet


func _show(image: Image, scale: float) -> void:
	_texture.set_image(image)
	# Regions stay in units, whatever the pixels.
	_texture.set_size_override(_size)
	painted_scale = scale
