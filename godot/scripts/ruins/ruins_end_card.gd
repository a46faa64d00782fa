class_name RuinsEndCard
extends Overlay
## How a level ended, and what came of it.

const PICTURES: Dictionary[String, String] = {
	RuinsOutcomeCode.WON: "exit",
	RuinsOutcomeCode.DIED: "ends/died",
	RuinsOutcomeCode.TURNED_BACK: "ends/turned_back"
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
			run.act(RuinsAction.go(DirectionCode.EAST))
		present(RuinsReports.state(run), true)


func present(state: RunReport, is_expedition: bool) -> void:
	var titles: Dictionary[String, String] = {
		RuinsOutcomeCode.WON: tr("You have made it out"),
		RuinsOutcomeCode.DIED: tr("The lantern has gone out"),
		RuinsOutcomeCode.TURNED_BACK: tr("You have turned back"),
	}
	var stories: Dictionary[String, String] = {
		RuinsOutcomeCode.WON: tr("These ruins are behind you."),
		RuinsOutcomeCode.DIED:
		tr("This hero's road ends here. The levels you have opened stay open."),
		RuinsOutcomeCode.TURNED_BACK: tr("The ruins will keep until next time."),
	}
	if is_expedition:
		stories = {
			RuinsOutcomeCode.WON:
			tr("Only the road home is left. The finds will reach the vault with you."),
			RuinsOutcomeCode.DIED:
			tr("Nobody will return to the vault, and the finds stay in the ruins."),
			RuinsOutcomeCode.TURNED_BACK:
			tr("Half of the salvage and medicine will be dropped on the way home."),
		}
	_picture.texture = RuinsArt.icon(PICTURES[state.outcome])
	_title.text = titles[state.outcome]
	_story.text = stories[state.outcome]
	_kills.text = str(state.kills)
	_turns.text = str(state.turn)
	_level.text = str(state.hero.level)
	_finds.show_finds(state.carried)
	_finds.modulate.a = 0.5 if state.outcome == RuinsOutcomeCode.DIED else 1.0
	open()
