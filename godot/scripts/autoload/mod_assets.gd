@tool
class_name ModAssets
extends Object
## Puts the mods' pictures and sounds at the game's own paths, so that whatever finds a file by id
## finds theirs too. They are made from bytes, since loading a mod's file could run its code.

const ROOT: String = "res://godot"
## As an SVG, a PNG goes wherever the game's own pictures do: into the atlas, or a portrait.
const PNG_FRAME: String = (
	'<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}">'
	+ '<image width="{0}" height="{1}" href="data:image/png;base64,{2}"/></svg>'
)
## Every other sound loops.
const PLAYED_ONCE: Array[String] = ["audio/sfx/", "audio/music/opening", "audio/music/victory"]
const SHORTEST_SOUND: float = 0.001

## The mods' files that the engine could not decode, and does without.
static var unreadable: PackedStringArray = []

## By path. They are held here, since the engine's cache forgets what nothing holds.
static var _added: Dictionary[String, Resource] = {}
## The game's own pictures that have been redrawn, with the SVG that each had.
static var _originals: Dictionary[DPITexture, String] = {}
static var _caches: Array[Dictionary] = []


## Has [param cache] emptied whenever the mods change.
static func register_cache(cache: Dictionary) -> void:
	_caches.append(cache)


## Replaces the last mods' files with those of the mods that are loaded now.
static func install() -> void:
	for own: DPITexture in _originals:
		own.set_source(_originals[own])
	for resource: Resource in _added.values():
		resource.resource_path = ""
	for cache: Dictionary in _caches + [_originals, _added]:
		cache.clear()
	unreadable.clear()
	for file: String in GameMods.assets():
		var add: Callable = _add_picture if file.begins_with("art/") else _add_sound
		if not add.call(file, GameMods.asset(file)):
			unreadable.append(file)


static func has_any() -> bool:
	return not (_added.is_empty() and _originals.is_empty())


## A mod's picture or the game's, by its path under [code]art/[/code]. It is null if there is none.
static func picture(file: String) -> Texture2D:
	var path: String = _path_of("art/" + file, "svg")
	return load(path) if ResourceLoader.exists(path) else null


## The pictures that the mods have added to that folder of the game. No listing of it shows them.
static func pictures_under(folder: String) -> Array[DPITexture]:
	var found: Array[DPITexture] = []
	for path: String in _added:
		if path.begins_with(folder + "/"):
			found.append(_added[path])
	return found


static func _path_of(file: String, extension: String) -> String:
	return "%s/%s.%s" % [ROOT, file.get_basename(), extension]


static func _add_picture(file: String, bytes: PackedByteArray) -> bool:
	var source: String = _svg_of(bytes) if file.ends_with(".png") else bytes.get_string_from_utf8()
	# A small scale is enough to tell whether the engine can read it.
	if not source or Image.new().load_svg_from_string(source, 0.05) != OK:
		return false
	var own: DPITexture = picture(file.trim_prefix("art/")) as DPITexture
	# Scenes and scripts hold the game's own picture already, so it is redrawn in place.
	if own:
		_originals.get_or_add(own, own.get_source())
		own.set_source(source)
	else:
		_add(_path_of(file, "svg"), DPITexture.create_from_string(source))
	return true


static func _svg_of(png: PackedByteArray) -> String:
	var image: Image = Image.new()
	if image.load_png_from_buffer(png) != OK:
		return ""
	return PNG_FRAME.format([image.get_width(), image.get_height(), Marshalls.raw_to_base64(png)])


static func _add_sound(file: String, bytes: PackedByteArray) -> bool:
	var loops: bool = not PLAYED_ONCE.any(
		func(start: String) -> bool: return file.begins_with(start)
	)
	var is_wav: bool = bytes.slice(0, 4) == "RIFF".to_ascii_buffer()
	var sound: AudioStream = _wav(bytes, loops) if is_wav else _ogg(bytes, loops)
	if not sound or not is_finite(sound.get_length()) or sound.get_length() < SHORTEST_SOUND:
		return false
	_add(_path_of(file, "ogg"), sound)
	return true


static func _ogg(bytes: PackedByteArray, loops: bool) -> AudioStream:
	var sound: AudioStreamOggVorbis = AudioStreamOggVorbis.load_from_buffer(bytes)
	if sound:
		sound.loop = loops
	return sound


static func _wav(bytes: PackedByteArray, loops: bool) -> AudioStream:
	# The engine trusts each chunk's size, and a false one can send it round in circles.
	var chunk: int = 12
	while chunk + 8 <= bytes.size():
		var size: int = bytes.decode_u32(chunk + 4)
		if chunk + 8 + size > bytes.size():
			return null
		chunk += 8 + size + size % 2
	# The importer's modes: 1 is no loop, and 2 is forward.
	var options: Dictionary = {
		"compress/mode": 0, "edit/loop_mode": 2 if loops else 1, "edit/loop_end": -1
	}
	return AudioStreamWAV.load_from_buffer(bytes, options)


static func _add(path: String, resource: Resource) -> void:
	resource.take_over_path(path)
	_added[path] = resource
