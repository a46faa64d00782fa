extends "res://godot/tests/support/scene_test.gd"

const STAGES = preload("res://godot/tests/support/stages.gd")


func test_forward_plus_and_compatibility_draw_the_same_picture():
	var pictures = []
	for method in ["forward_plus", "gl_compatibility"]:
		# Long frames of a fixed length end every fade, however busy the machine is.
		equal(STAGES.run("still_picture", ["--rendering-method", method, "--fixed-fps", "1"]), "")
		pictures.append(Image.load_from_file("user://%s.png" % method))
		pictures[-1].convert(Image.FORMAT_RGB8)
	var error = func(one, other): return one.compute_image_metrics(other, false).root_mean_squared
	var difference = error.call(pictures[0], pictures[1])
	check(difference < 1.5, "they differ by %.2f" % difference)
	# The measure can tell: a picture differs from its own mirror image.
	pictures[1].flip_x()
	check(error.call(pictures[0], pictures[1]) > 20.0, "the picture is blank")
