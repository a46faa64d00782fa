class_name RuinsPouch
extends HBoxContainer
## A button for each sort of thing to use that the hero has.

## The input action that uses each. The ruins have no speeds, so those keys are free.
const TOOLS: Dictionary[String, String] = {
	"speed_1": ThingCode.FLARE, "speed_2": ThingCode.SMOKE, "speed_3": ThingCode.TRAP
}


static func action_for(input: String) -> Dictionary:
	return {"type": TOOLS[input]}


func show_pouch(state: RunReport) -> void:
	visible = not state.hero.pouch.is_empty()
	for button: Button in get_children():
		var tool: String = TOOLS[button.get_meta("action")]
		var use: String = RuinsText.use(tool, state.rules)
		button.visible = tool in state.hero.pouch
		button.text = str(state.hero.pouch.get(tool, 0))
		button.accessibility_name = "%s: %s" % [RuinsText.thing(tool), button.text]
		button.tooltip_text = Wrapping.tooltip("%s\n%s" % [RuinsText.thing(tool), use])
