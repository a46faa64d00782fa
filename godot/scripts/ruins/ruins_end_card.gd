class_name RuinsEndCard
extends Overlay
## How a level ended, and what came of it.

const PICTURES: Dictionary[String, String] = {
	"won": "exit", "died": "ends/died", "turned_back": "ends/turned_back"
}

@onready var _picture: TextureRect = %Picture
@onready var _title: Label = %Title
@onready var _story: Label = %Story
@onready var _kills: Label = %Kills
@onready var _turns: Label = %Turns
@onready var _level: Label = %Level
@onready var _finds: RuinsFinds = %Finds


func _ready() -> void:
	if Sample.is_wanted_by(self):
		var run: RuinsRun = RuinsRun.drawn("@$>")
		for step: int in 2:
			run.act({"type": "go", "way": "east"})
		present(run.state(), true)


func present(state: Dictionary, is_expedition: bool) -> void:
	var outcome: String = state["outcome"]
	var carried: Dictionary = state["carried"]
	var titles: Dictionary[String, String] = {
		"won": tr("You have made it out"),
		"died": tr("The lantern has gone out"),
		"turned_back": tr("You have turned back"),
	}
	var stories: Dictionary[String, String] = {
		"won": tr("These ruins are behind you."),
		"died": tr("This hero's road ends here. The levels you have opened stay open."),
		"turned_back": tr("The ruins will keep until next time."),
	}
	if is_expedition:
		stories = {
			"won": tr("Only the road home is left. The finds will reach the vault with you."),
			"died": tr("Nobody will return to the vault, and the finds stay in the ruins."),
			"turned_back": tr("Half of the salvage and medicine will be dropped on the way home."),
		}
	_picture.texture = RuinsArt.icon(PICTURES[outcome])
	_title.text = titles[outcome]
	_story.text = stories[outcome]
	_kills.text = str(state["kills"])
	_turns.text = str(state["turn"])
	_level.text = str(state["hero"]["level"])
	_finds.show_finds(carried)
	_finds.modulate.a = 0.5 if outcome == "died" else 1.0
	open()
