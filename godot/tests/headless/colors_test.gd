extends "res://godot/tests/support/scene_test.gd"
## Colours that mean different things stay apart for a colour-blind player.

## The rows of the matrices of Machado, Oliveira and Fernandes (2009), at full severity.
const SIGHTS = {
	"full colour": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
	"protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
	"deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
	"tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
## From linear RGB to Oklab, with a cube root between the two.
const TO_CONES = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]]
const TO_OKLAB = [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]]
## In Oklab, where black is 1 from white.
const LEAST_DISTANCE = 0.1
const STYLES = [
	["EntryGain", "WarningRow", "EntryLoss", "EntryValue"],
	["GainRate", "LossRate"],
	["Rate", "LossRate"],
	["PriceLabel", "HighPriceLabel"],
]


func times(rows, vector):
	var sums = rows.map(func(row): return Vector3(row[0], row[1], row[2]).dot(vector))
	return Vector3(sums[0], sums[1], sums[2])


func seen(color, sight):
	var linear = color.srgb_to_linear()
	var rgb = times(SIGHTS[sight], Vector3(linear.r, linear.g, linear.b)).clampf(0.0, 1.0)
	var cones = times(TO_CONES, rgb)
	return times(
		TO_OKLAB, Vector3(cones.x ** (1 / 3.0), cones.y ** (1 / 3.0), cones.z ** (1 / 3.0))
	)


## The pairs of `colors` that are too alike, with the sight that confuses them.
func confused(colors):
	var found = []
	for sight in SIGHTS:
		for first in colors.size():
			for second in first:
				var distance = seen(colors[first], sight).distance_to(seen(colors[second], sight))
				if distance < LEAST_DISTANCE:
					found.append([sight, colors[first].to_html(), colors[second].to_html()])
	return found


func test_the_theme_s_colors_stay_apart():
	var theme = load(GameTheme.PATH)
	for styles in STYLES:
		var colors = styles.map(func(style): return theme.get_color("font_color", style))
		equal([styles, confused(colors)], [styles, []])
	equal(
		confused([Color("7de39a"), Color("ff8a80")]).map(func(one): return one[0]), ["deuteranopia"]
	)


func test_the_ends_of_each_overlay_s_colors_stay_apart_from_each_other_and_the_ordinary():
	var grid = VaultGrid.new()
	var ids = [OverlayChoice.EFFICIENCY, OverlayChoice.RISK, OverlayChoice.MOOD]
	for id in ids + grid.DATA.fields.keys():
		var colors = OverlayScale.new(grid, id).colors
		var ends = [colors[0], colors[-1]].filter(func(end): return end != OverlayScale.ORDINARY)
		equal([id, confused(ends + [OverlayScale.ORDINARY])], [id, []])
