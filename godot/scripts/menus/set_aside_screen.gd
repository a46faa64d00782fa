class_name SetAsideScreen
extends Overlay
## Lists what was left out of a loaded save because the game's data no longer has it.

## The heading for each value of [member SetAsideReport.what].
const HEADINGS: Dictionary[String, String] = {
	"room kind": "Rooms, now tunnels with their crews idle: %s",
	"resource": "Resources, and how much was stored: %s",
	"deposit": "Deposits, and their cells: %s",
	"skill": "Skills, and how many people had them: %s",
	"trait": "Traits, and how many people had them: %s",
	"past": "Pasts: %s",
	"moment": "Moments in dwellers' lives: %s",
	"wish": "Wishes: %s",
	"law": "Laws: %s",
	"demand": "The dwellers' demands: %s",
	"item": "Gear: %s",
	"discovery": "Discoveries: %s",
	"incident": "Incidents: %s",
	"storm": "Storms: %s",
	"field": "Conditions in the rooms, such as warmth: %s",
	"act": "The act, now the one that fits the vault: %s",
	"design": "Designs of the great project: %s",
	"faction": "Neighbours: %s",
	"event": "Stories: %s",
	"answer": "Answers in stories: %s",
	"objective": "Objectives: %s",
	"place": "Places in the ruins; whoever was there is coming home: %s",
	"ending": "The ending, which will be decided again: %s",
	"difficulty": "The difficulty, now the usual one: %s",
	"world trait": "World traits: %s",
	"scenario": "The scenario, now the nearest that the game has: %s",
}

@onready var _pane: ReadingPane = %Pane
@onready var _things: Label = %Things


func _ready() -> void:
	if Sample.is_wanted_by(self):
		tell([{"what": "room kind", "id": "sauna", "count": 2}], "saves/slot_1.json.original")


## The arguments are those of [signal SaveService.set_aside].
func tell(things: Array[Dictionary], original: String) -> void:
	var lines: PackedStringArray = []
	for what: String in HEADINGS:
		var ids: PackedStringArray = []
		for fields: Dictionary in things:
			var thing: SetAsideReport = SetAsideReport.new(fields)
			if thing.what == what:
				ids.append("%s (%d)" % [thing.id, thing.count] if thing.count > 0 else thing.id)
		if ids:
			lines.append("•  " + tr(HEADINGS[what]) % ", ".join(ids))
	lines.append("")
	lines.append(tr("The journal no longer tells of these."))
	if original:
		lines.append(tr("The whole save is kept, and nothing will overwrite it: %s") % original)
	else:
		lines.append(tr("The save itself is untouched, and will be copied before it is replaced."))
	_things.text = "\n".join(lines)
	_pane.scroll_vertical = 0
	open()
