class_name EffectLine
extends RefCounted
## One effect in words, such as “Mood +5”, with its icon and whether it is good news.

enum Tone { BAD, NEUTRAL, GOOD }

## Null for a line with no icon.
var icon: Texture2D
var text: String
var tone: Tone


## A line that is neither good nor bad news.
static func neutral(its_icon: Texture2D, its_text: String) -> EffectLine:
	var line: EffectLine = EffectLine.new(its_icon, its_text, true)
	line.tone = Tone.NEUTRAL
	return line


func _init(its_icon: Texture2D, its_text: String, is_good: bool) -> void:
	icon = its_icon
	text = its_text
	tone = Tone.GOOD if is_good else Tone.BAD
