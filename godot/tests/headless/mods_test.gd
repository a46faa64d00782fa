extends "res://godot/tests/support/game_test.gd"
## Mods in the running game: their art, looks and translations, their screen, and saves.

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"></svg>'
const GERMAN = """msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "%d dweller"
msgid_plural "%d dwellers"
msgstr[0] "%d Mensch"
msgstr[1] "%d Menschen"
"""
const LOOK = {
	"shell": {"walls": ["world/own.png"]},
	"widths":
	[
		[
			{"picture": "world/own.png", "z": 2, "motion": {"period": 0, "turn": 90}},
			{"spot": {"pose": "hammer"}, "position": [1e30, 90]},
			{"spot": {}, "levels": [2, 3]}
		],
		[],
		[]
	]
}


## `files` are texts, bytes or JSON values, by their paths. The game has yet to look for the mod.
func write_mod(id, files = {}):
	var all = files.merged({"mod.json": {"name": {"ru": "Мод", "en": "Mod"}, "version": "1"}})
	for file in all:
		var path = "user://mods".path_join(id).path_join(file)
		if all[file] is PackedByteArray:
			write(path, "")
			FileAccess.open(path, FileAccess.WRITE).store_buffer(all[file])
		else:
			write(path, all[file] if all[file] is String else JSON.stringify(all[file], "\t"))


func wav(first_chunk_size = 16):
	var sound = AudioStreamWAV.new()
	sound.data = range(100).map(func(_index): return 0)
	sound.save_to_wav("user://sound.wav")
	var bytes = FileAccess.get_file_as_bytes("user://sound.wav")
	erase("user://sound.wav")
	bytes.encode_u32(16, first_chunk_size)
	return bytes


func test_a_mod_brings_art_looks_and_languages_and_takes_them_away_again():
	var farm = Looks.room_icon("farm")
	var source = farm.get_source()
	var click = Sounds.stream("sfx/click").get_length()
	equal(Looks.room_icon("sauna"), Looks.DEFAULT_ICON)
	var red = Image.create_empty(9, 5, false, Image.FORMAT_RGBA8)
	red.fill(Color.RED)
	write_mod(
		"art",
		{
			"art/rooms/farm.svg": SQUARE,
			"art/rooms/sauna.svg": SQUARE,
			"art/world/own.png": red.save_png_to_buffer(),
			"audio/sfx/click.wav": wav(),
			"audio/ambience/sauna.wav": wav(),
			"audio/sfx/endless.wav": wav(0xFFFFFFF8),
			"rooms/farm.json": LOOK,
			"de.po": GERMAN,
			"ru.po": 'msgid "Quit"\nmsgstr "Прочь"\n',
		}
	)
	GameMods.rescan()
	Mods.apply()
	equal([farm.get_width(), Looks.room_icon("sauna").get_width()], [7, 7])
	check(ModAssets.picture("world/own.png").get_image().get_pixel(4, 2).r > 0.9)
	equal(Sounds.stream("sfx/click").loop_mode, AudioStreamWAV.LOOP_DISABLED)
	equal(Sounds.stream("ambience/sauna").loop_mode, AudioStreamWAV.LOOP_FORWARD)
	equal(Array(ModAssets.unreadable), ["audio/sfx/endless.wav"])

	var room = RoomMaker.new().make("farm", 1, 1, Color.WHITE)
	add_child(room)
	var mover = room.find_children("*", "Mover")[0]
	check(mover.texture is AtlasTexture and mover.texture.get_size() == Vector2(9, 5))
	equal([mover.z_index, mover.period], [2, 2.0])
	equal(room.get_node("Shell").walls[0], mover.texture)
	equal(room.spots.map(func(spot): return spot.pose), [Figure.Pose.HAMMER])
	equal(room.spots[0].position, Vector2(RoomLook.FARTHEST, 90))
	room.free()

	equal(
		[tr("Quit"), tr("Back"), tr_n("%d dweller", "%d dwellers", 5)],
		["Прочь", "Назад", "%d жителей"]
	)
	equal(GameSettings.set_value("language", "de"), "")
	equal([tr_n("%d dweller", "%d dwellers", 5), tr("Quit")], ["%d Menschen", "Quit"])

	_remove_mods()
	equal(
		[GameSettings.get_value("language"), Array(GameSettings.languages())], ["en", ["ru", "en"]]
	)
	GameSettings.set_value("language", "ru")
	equal(tr("Quit"), "Выйти из игры")
	equal([farm.get_source(), Looks.room_icon("sauna")], [source, Looks.DEFAULT_ICON])
	equal([Sounds.stream("sfx/click").get_length(), Sounds.stream("ambience/sauna")], [click, null])


func test_the_screen_tells_what_is_wrong_and_a_save_asks_for_its_mods():
	for id in ["a", "b"]:
		write_mod(id, {"data/rooms.json": {"farm": {"name": {"en": id}}}})
	write_mod("c", {"data/rooms.json": "{\n?"})
	GameMods.rescan()
	Mods.apply()
	await start()
	SaveManager.save_slot(1)
	await open(MAIN_MENU)
	equal(at("ShowMods").text, "Моды (не загружено: 1)")
	await press("ShowMods")
	var rows = at("ModsMenu").find_children("*", "InfoRow", true, false)
	var captions = rows.map(func(row): return row.caption())
	check("c/data/rooms.json, строка 2" in captions, str(captions))
	check(
		captions.any(func(text): return text.begins_with("data/rooms.json: farm.name")),
		str(captions)
	)
	at("ModsMenu/Switch").button_pressed = false
	var old_menu = scene.get_instance_id()
	await press("ModsMenu/Back")
	await until(func(): return scene and scene.get_instance_id() != old_menu, "a new menu")
	await press("Continue")
	contains(at("Dialog/Text").text, "(выключен)")
	await press("Dialog/Confirm")
	equal(scene.scene_file_path, VAULT)
	equal(
		ModReports.list().map(func(mod): return [mod.id, mod.is_on]),
		[["a", true], ["b", true], ["c", false]]
	)
