@tool
class_name AtlasService
extends Node
## The [code]Atlas[/code] autoload. Packs the world's SVG files into one texture, so that the vault
## takes few draw calls, and paints that texture again for the zoom, so that it stays sharp.

## The texture has been painted for the first time, so [method of] no longer takes long.
signal packed

## Icons are here too, for the signs on rooms.
const FOLDERS: Array[String] = ["world", "rooms", "resources", "deposits", "incidents"]
const ART: String = "res://godot/art"
## Each folder in this one gets a texture of its own when it is first used, so that a site's large
## pictures cost the other scenarios no time and no sharpness.
const SITES: String = ART + "/sites/"
const SOLID: Texture2D = preload(ART + "/world/shell/solid.svg")
## The scales that the texture can be painted at, in pixels to a world unit. At each,
## [constant GRAIN] units are a whole number of pixels.
const SCALES: Array[float] = [0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0]
## Pictures start at multiples of this many units, and at least this far apart.
const GRAIN: int = 4
## As wide as a scale of 4 allows, so that the height reaches that limit as late as it can.
const WIDTH: int = 2048
## A taller picture is drawn by itself, since it would leave the others less room to be sharp.
const TALLEST: int = 256
## The texture is painted this much finer than the screen, or a sprite that lies between two pixels
## would blur.
const OVERSAMPLING: float = 1.3
## The largest texture side that every desktop graphics card supports.
const MAX_TEXTURE_SIDE: int = 8192

## The scale that the texture is painted at now.
var painted_scale: float = 0.0
## Whether [method sharpen] is heeded. With no window, nobody would see the result.
var follows_zoom: bool = DisplayServer.get_name() != "headless"

var _folders: Array[String] = FOLDERS
var _annexes: Dictionary[String, AtlasService] = {}
var _texture: ImageTexture = ImageTexture.new()
var _size: Vector2i
var _regions: Dictionary[Texture2D, AtlasTexture] = {}
var _sources: Dictionary[Texture2D, String] = {}
var _areas: Dictionary[Texture2D, Rect2i] = {}
var _pieces: Dictionary[Texture2D, Array] = {}
## By the region that each stands in for.
var _cutouts: Dictionary[Texture2D, Cutout] = {}
var _texture_properties: Dictionary[Array, PackedStringArray] = {}
var _wanted_scale: float = 1.0
var _painter: Thread
var _painter_scale: float = 0.0
var _is_stopping: bool = false


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	if _painter and not _painter.is_alive():
		_finish_painting()
	elif not _painter and _regions and _wanted_scale != painted_scale:
		_painter = Thread.new()
		_painter_scale = _wanted_scale
		_painter.start(_repaint.bind(_painter_scale), Thread.PRIORITY_LOW)


func _exit_tree() -> void:
	_stop_painting()


## Starts packing on another thread, unless it has been started.
func prepare() -> void:
	if _regions or _painter:
		return
	# The other thread gets only text, so that it never meets this one in the resource loader.
	for folder: String in _folders:
		var path: String = ART.path_join(folder)
		for picture: DPITexture in _pictures_under(path) + ModAssets.pictures_under(path):
			_sources[picture] = picture.get_source()
	_painter = Thread.new()
	_painter_scale = 1.0
	_painter.start(_pack)


## Drops the texture, to be packed again when it is next needed. Regions in use keep the old one.
func forget() -> void:
	_stop_painting()
	_texture = ImageTexture.new()
	for table: Dictionary in [_regions, _sources, _areas, _pieces, _cutouts]:
		table.clear()
	for annex: AtlasService in _annexes.values():
		annex.forget()


func is_packed() -> bool:
	return not _regions.is_empty()


## The atlas region that replaces [param texture]. A texture that is not in the atlas is returned
## unchanged.
func of(texture: Texture2D) -> Texture2D:
	# Figures ask for many pictures in every frame, and those are packed already.
	if texture and texture in _regions:
		return _regions[texture]
	var annex: AtlasService = _annex_of(texture)
	if annex:
		return annex.of(texture)
	# The editor packs nothing, since a region could get into a saved scene.
	if not _regions and not Engine.is_editor_hint():
		prepare()
		_finish_painting()
	return _regions.get(texture, texture) if texture else null


## Replaces every texture of [param node] and its descendants, exported ones too, with its atlas
## region. A large sprite gets a [Cutout] of that.
func adopt(node: Node) -> void:
	for key: String in _texture_properties_of(node):
		var value: Variant = node.get(key)
		if value is Texture2D:
			var texture: Texture2D = value
			node.set(key, cutout_of(texture) if node is Sprite2D else of(texture))
		elif value is Array[Texture2D]:
			var textures: Array[Texture2D] = value
			var regions: Array[Texture2D] = []
			regions.assign(textures.map(of))
			node.set(key, regions)
	for child: Node in node.get_children():
		adopt(child)


## As [method of], but a large picture gives a [Cutout].
func cutout_of(texture: Texture2D) -> Texture2D:
	var annex: AtlasService = _annex_of(texture)
	if annex:
		return annex.cutout_of(texture)
	var region: Texture2D = of(texture)
	return _cutouts.get(region, region)


## Plain white. Unlike [method CanvasItem.draw_rect], drawing with it doesn't end a batch.
func solid() -> Texture2D:
	return of(SOLID)


## Asks for a texture that is sharp at so many screen pixels to a unit. It comes a moment later.
func sharpen(pixels: float) -> void:
	if not follows_zoom:
		return
	for annex: AtlasService in _annexes.values():
		annex.follows_zoom = true
		annex.sharpen(pixels)
	var most: float = float(MAX_TEXTURE_SIDE) / maxi(maxi(_size.x, _size.y), 1)
	_wanted_scale = SCALES[0]
	for scale: float in SCALES:
		if scale <= most and _wanted_scale < pixels * OVERSAMPLING:
			_wanted_scale = scale


func is_sharp() -> bool:
	for annex: AtlasService in _annexes.values():
		if annex.is_packed() and not annex.is_sharp():
			return false
	return _wanted_scale == painted_scale


func _annex_of(texture: Texture2D) -> AtlasService:
	if not texture or not texture.resource_path.begins_with(SITES) or Engine.is_editor_hint():
		return null
	var folder: String = texture.resource_path.get_base_dir().trim_prefix(ART + "/")
	if folder in _folders:
		return null
	if folder not in _annexes:
		_annexes[folder] = AtlasService.new()
		_annexes[folder]._folders = [folder]
		add_child(_annexes[folder])
	return _annexes[folder]


# The properties that could hold textures. Listing them is slow, so they are cached by class and
# script.
func _texture_properties_of(node: Node) -> PackedStringArray:
	var kind: Array = [node.get_class(), node.get_script()]
	if kind not in _texture_properties:
		var keys: PackedStringArray = []
		for property: Dictionary in node.get_property_list():
			if property["type"] in [TYPE_OBJECT, TYPE_ARRAY]:
				keys.append(str(property["name"]))
		_texture_properties[kind] = keys
	return _texture_properties[kind]


# Packs the pictures in rows, the tallest first. Sizes come from the images, since asking a texture
# for its size would rasterise it again.
func _pack() -> Image:
	var images: Dictionary[Texture2D, Image] = {}
	for picture: Texture2D in _sources:
		var image: Image = _image_of(picture, 1.0)
		if image and image.get_height() <= TALLEST:
			images[picture] = image
			_pieces[picture] = Cutout.pieces_of(image)
	var pictures: Array[Texture2D] = images.keys()
	pictures.sort_custom(
		func(a: Texture2D, b: Texture2D) -> bool:
			return images[a].get_height() > images[b].get_height()
	)
	var corner: Vector2i = Vector2i(GRAIN, GRAIN)
	var size: Vector2i = corner
	for picture: Texture2D in pictures:
		var extent: Vector2 = images[picture].get_size()
		var room: Vector2i = Vector2i((extent / GRAIN).ceil() + Vector2.ONE) * GRAIN
		if corner.x + room.x > WIDTH:
			corner = Vector2i(GRAIN, size.y)
		if corner.y + room.y > MAX_TEXTURE_SIDE:
			continue
		_areas[picture] = Rect2i(corner, extent)
		size = size.max(corner + room)
		corner.x += room.x
	_size = size
	return _paint(1.0, images)


func _pictures_under(folder: String) -> Array[DPITexture]:
	var found: Array[DPITexture] = []
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found += _pictures_under(folder.path_join(entry))
		elif entry.ends_with(".svg"):
			var picture: DPITexture = load(folder.path_join(entry)) as DPITexture
			if picture:
				found.append(picture)
	return found


func _image_of(picture: Texture2D, scale: float) -> Image:
	var image: Image = Image.new()
	if _is_stopping or image.load_svg_from_string(_sources[picture], scale) != OK:
		return null
	image.fix_alpha_edges()
	return image


func _paint(scale: float, painted: Dictionary[Texture2D, Image] = {}) -> Image:
	var size: Vector2i = _size * scale
	var sheet: Image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	for picture: Texture2D in _areas:
		var image: Image = painted[picture] if painted else _image_of(picture, scale)
		if not image:
			continue
		var at: Vector2i = _areas[picture].position * scale
		var whole: Rect2i = Rect2i(Vector2i.ZERO, image.get_size())
		# Repeating the outermost pixels keeps a seam from showing between tiles.
		for shift: Vector2i in [Vector2i(-1, -1), Vector2i(1, -1), Vector2i(-1, 1), Vector2i(1, 1)]:
			sheet.blit_rect(image, whole, at + shift)
		for shift: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]:
			sheet.blit_rect(image, whole, at + shift)
		sheet.blit_rect(image, whole, at)
	return sheet


# Uploading a large texture takes several frames' time, so the other thread does that too.
func _repaint(scale: float) -> RID:
	return RenderingServer.texture_2d_create(_paint(scale))


func _stop_painting() -> void:
	if _painter:
		_is_stopping = true
		var painted: Variant = _painter.wait_to_finish()
		if painted is RID:
			var unused: RID = painted
			RenderingServer.free_rid(unused)
		_painter = null
		_is_stopping = false


func _finish_painting() -> void:
	var painted: Variant = _painter.wait_to_finish()
	_painter = null
	if _regions:
		var sharper: RID = painted
		RenderingServer.texture_replace(_texture.get_rid(), sharper)
	else:
		var image: Image = painted
		_texture.set_image(image)
	# With this override, regions are measured in world units at every scale.
	_texture.set_size_override(_size)
	painted_scale = _painter_scale
	if _regions:
		return
	for picture: Texture2D in _areas:
		var region: AtlasTexture = AtlasTexture.new()
		region.atlas = _texture
		region.region = _areas[picture]
		_regions[picture] = region
		if _pieces[picture]:
			_cutouts[region] = Cutout.new()
			_cutouts[region].whole = region
			_cutouts[region].pieces = _pieces[picture]
	packed.emit()
