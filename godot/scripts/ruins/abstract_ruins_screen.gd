@abstract class_name AbstractRuinsScreen
extends Overlay
## What [RuinsHost] knows of the ruins' screen, so that its scripts compile only when it opens.

## The player wants the host's menu, to save or to leave. The screen stays open under it.
signal menu_requested
## The player leaves the rest to the bot. The screen has closed.
signal handed_over

@abstract func play(level: RuinsRun, setup: RuinsSetup = RuinsSetup.new()) -> void
