class_name RuinsScreen
extends Overlay
## Plays a [RuinsRun]. It knows nothing of the vault or the career.

## A turn has been played.
signal turn_played
## The player has read the end card, and the screen has closed.
signal finished(outcome: String)
## The player wants the host's menu, to save or to leave. The screen stays open under it.
signal menu_requested
## The player leaves the rest to the bot. The screen has closed.
signal handed_over

var run: RuinsRun


## [param about] is `{title, hero, look, sex, gear, is_expedition}`, each optional.
func play(level: RuinsRun, _about: Dictionary = {}) -> void:
	run = level
	open()
