class_name OverlayScale
extends RefCounted
## One overlay's name and colours, for both the vault and the legend.
##
## An ordinary value is dark, and one further from it is brighter, so no overlay needs the player to
## tell hues apart.

const ORDINARY: Color = Color("#171c2c")
const BAD: Color = Color("#ff9440")
const GOOD: Color = Color("#4fa8ff")
## How bright the ends of the dwellers' band are, from 0 to 1.
const BAND_END: float = 0.28

var title: String
var about: String
var icon: Texture2D
var unit: String = ""
## What the lowest and the highest values mean.
var low_name: String = ""
var high_name: String = ""
## The values that the legend names, from the lowest, and the colour of each.
var stops: Array[float] = []
var colors: Array[Color] = []


## [param id] is as for [member OverlayChoice.id].
func _init(grid: VaultGrid, id: String) -> void:
	match id:
		OverlayChoice.EFFICIENCY:
			_name(tr("Efficiency"), "efficiency", tr("worse"), tr("better"))
			about = tr("How well each room works where it stands.")
			unit = "%"
			_add_stops([50, 100, 200], [BAD, ORDINARY, GOOD])
		OverlayChoice.RISK:
			_name(tr("Risk"), "risk", tr("safe"), tr("dangerous"))
			about = tr("The points of risk that a room adds in a day. An incident comes at 100.")
			_add_stops([0, 2, 6], [ORDINARY, ORDINARY.lerp(BAD, 0.5), BAD])
		OverlayChoice.MOOD:
			_name(tr("Mood"), "mood", tr("worse"), tr("better"))
			about = tr("The average mood of those who work or sleep in a room.")
			_add_stops([20, 50, 80], [BAD, ORDINARY, GOOD])
		_:
			_describe_field(id, FieldText.entry(grid, id))


func color_of(value: float) -> Color:
	for index: int in range(1, stops.size()):
		if value <= stops[index]:
			var along: float = inverse_lerp(stops[index - 1], stops[index], value)
			return colors[index - 1].lerp(colors[index], maxf(along, 0.0))
	return colors[-1]


func text_of(value: float) -> String:
	return Phrases.number(snappedf(value, 0.1)) + unit


func _name(its_title: String, glyph: String, low: String, high: String) -> void:
	title = its_title
	icon = Looks.ui_icon(glyph)
	low_name = low
	high_name = high


func _describe_field(id: String, field: FieldData) -> void:
	title = Phrases.local(field.name)
	about = Phrases.local(field.description)
	icon = FieldText.icon(id)
	unit = field.unit
	var safe: Array[int] = FieldText.safe_band(field)
	var low: Color = Color(field.colors[0])
	var high: Color = Color(field.colors[1])
	# A band that reaches the end of the range has no trouble on that side.
	if field.range[0] < field.band[0]:
		low_name = Tr.in_sentence(Phrases.local(field.troubles[0]))
		_add_stops([mini(safe[0], field.band[0] - 1)], [low])
	var middle: int = roundi((field.band[0] + field.band[1]) / 2.0)
	_add_stops(
		[field.band[0], middle, field.band[1]],
		[ORDINARY.lerp(low, BAND_END), ORDINARY, ORDINARY.lerp(high, BAND_END)]
	)
	if field.band[1] < field.range[1]:
		high_name = Tr.in_sentence(Phrases.local(field.troubles[1]))
		_add_stops([maxi(safe[1], field.band[1] + 1)], [high])


func _add_stops(values: Array[float], their_colors: Array[Color]) -> void:
	for index: int in values.size():
		if stops.is_empty() or values[index] > stops[-1]:
			stops.append(values[index])
			colors.append(their_colors[index])
