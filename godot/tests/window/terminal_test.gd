extends "res://godot/tests/support/window_test.gd"

const PAINTS = """var sprite = game.loadSprite('Tile.png'), label = game.loadText('', 'Ш', 200);
function Init() { game.setBackgroundColor(255, 0, 0) }
function Render() {
	sprite.setScale(100); sprite.mirrorHorz(false); sprite.renderTo(100, 50);
	sprite.setScale(200); sprite.mirrorHorz(true); sprite.renderTo(400, 100);
	var box = game.createRect(255, 255, 0);
	box.drawTo(700, 500, 900, 900);
	box.setRadius(99); box.setOutline(20); box.drawTo(400, 300, 200, 200);
	label.printTo(0, 300);
	var big = game.loadSprite('Tile.png');
	big.convertPixels((c) => ({r: c.g, g: c.g, b: c.b, a: 255}));
	big.setColor(0, 255, 255); big.setSmooth(false); big.setScaleX(4000); big.renderTo(700, 230);
}"""


## The colour at a place on the cartridge's screen.
func seen(picture, x, y):
	var area = at("Screen").get_global_rect()
	var point = area.get_center() + Vector2(x - 400, y - 300) * area.size.y / 600
	return picture.get_pixelv(get_viewport().get_final_transform() * point).to_html(false)


func test_the_draw_list_is_painted_scaled_and_clipped():
	write_cartridge("mine", PAINTS)
	var tile = Image.create_empty(100, 50, false, Image.FORMAT_RGB8)
	tile.fill(Color.BLUE)
	tile.fill_rect(Rect2i(0, 0, 50, 50), Color.GREEN)
	DirAccess.make_dir_absolute("user://cartridges/mine/sprites")
	tile.save_png("user://cartridges/mine/sprites/tile.png")
	GameSettings.set_value("reduced_motion", true)
	await open(TERMINAL)
	await play_cartridge("mine")
	await keys("ctrl+l")
	await frames(4)
	var picture = screenshot()
	var colours = func(points): return points.map(func(one): return seen(picture, one[0], one[1]))
	equal(
		colours.call([[60, 50], [140, 50], [310, 100], [490, 100]]),
		["00ff00", "0000ff", "0000ff", "00ff00"]
	)
	equal(
		colours.call([[790, 590], [410, 400], [500, 400], [405, 305]]),
		["ffff00", "ffff00", "ff0000", "ff0000"]
	)
	equal(colours.call([[695, 230], [705, 230]]), ["00ff00", "0000ff"])
	check(seen(picture, 820, 590) not in ["ffff00", "ff0000"], "the screen is not clipped")
	# The foot of the letter lies on the baseline.
	equal(colours.call([[100, 506], [100, 522]]), ["ffffff", "ff0000"])


func test_the_end_card_lies_over_the_last_picture():
	write_cartridge("mine", "game.setBackgroundColor(255, 0, 0); function Frame() { lost() }")
	await open(TERMINAL)
	await play_cartridge("mine")
	await frames(4)
	equal([seen(screenshot(), 5, 5), shown("End")], ["ff0000", true])
	check(seen(screenshot(), 400, 300) != "ff0000", "the card is hidden")


func test_real_keys_reach_a_cartridge_and_ctrl_q_leaves_it():
	var names = ["ENTER", "F5", "ESCAPE", "TAB", "CONTROL", "PLUS", "W"]
	var says = func(key): return "if (game.isKeyDown(KEY_%s)) console.log('%s');" % [key, key]
	var types = "function Init() { game.startTextInput() } "
	var tells = "if (game.isRightButtonClicked()) console.log(game.getTextInput());"
	write_cartridge("mine", types + "function Frame() { %s }" % (tells + "".join(names.map(says))))
	await open(TERMINAL)
	await keys("Down Down Return Return KP_Enter F5 Escape Tab Control_L KP_Add w")
	await click("Screen", RIGHT)
	await logged("\n".join(["ENTER"] + names + ["+w"]))
	await keys("ctrl+q")
	equal([shown("Player"), focused()], [false, "Shelf"])


func test_the_cursor_is_hidden_only_over_a_cartridge_that_asks():
	write_cartridge("mine", "function Init() { system.showCursor(false) }")
	await open(TERMINAL)
	await play_cartridge("mine")
	for case in [["Screen", true], ["Leave", false], ["Screen", true]]:
		await move_to(case[0])
		equal(Input.mouse_mode == Input.MOUSE_MODE_HIDDEN, case[1])
	await keys("ctrl+q")
	equal(Input.mouse_mode, Input.MOUSE_MODE_VISIBLE)


func test_a_cartridge_has_the_full_screen_only_while_it_runs():
	write_cartridge("mine", "function Init() { system.switchFullScreen() }")
	await open(TERMINAL)
	var before = get_window().mode
	await play_cartridge("mine")
	await until(func(): return get_window().mode == Window.MODE_FULLSCREEN, "the full screen")
	at("Player").close()
	await until(func(): return get_window().mode == before, "the window")


func test_a_new_cartridge_s_folder_is_opened():
	var path = OS.get_environment("PATH")
	var programs = OS.get_user_data_dir().path_join("programs")
	write(programs.path_join("xdg-open"), '#!/bin/sh\nprintf %s "$1" > "$0.opened"\n')
	FileAccess.set_unix_permissions(
		programs.path_join("xdg-open"), FileAccess.UNIX_EXECUTE_OWNER | FileAccess.UNIX_READ_OWNER
	)
	OS.set_environment("PATH", programs + ":" + path)
	await open(TERMINAL)
	await click("New")
	var opened = programs.path_join("xdg-open.opened")
	await until(
		func(): return FileAccess.file_exists(opened) and read(opened) != "", "the file manager"
	)
	OS.set_environment("PATH", path)
	equal(read(opened), OS.get_user_data_dir().path_join("cartridges/my-game-1"))
