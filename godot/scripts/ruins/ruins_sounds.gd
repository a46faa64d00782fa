class_name RuinsSounds
extends Node
## What the ruins sound like.

## How many footsteps there are: [code]sfx/footstep[/code], and the numbered files in its folder.
const FOOTSTEPS: int = 4

var _music_before: String = ""
var _footstep: int = 0
var _is_knife_flying: bool = false


func begin() -> void:
	_is_knife_flying = false
	if Sounds.music != SoundService.RUINS_MUSIC:
		_music_before = Sounds.lasting_music
		Sounds.play_music(SoundService.RUINS_MUSIC)


## Called as the board animates [param event], which is a little after the turn was played.
func hear(event: RuinsEvent) -> void:
	match event.type:
		RuinsEvent.WALKED:
			# Never the same one twice running.
			_footstep = (_footstep + randi_range(1, FOOTSTEPS - 1)) % FOOTSTEPS
			Sounds.play("footstep", randf_range(0.75, 1.0), str(_footstep))
		RuinsEvent.THREW:
			_is_knife_flying = event.hits
			Sounds.play("throw" if _is_knife_flying else "knife_miss")
		RuinsEvent.HIT:
			Sounds.play("knife_hit" if _is_knife_flying else "blow")
			_is_knife_flying = false
			if event.left == 0:
				Sounds.play("wreck")
		RuinsEvent.BOUNCED:
			_is_knife_flying = false
			Sounds.play("glance")
		RuinsEvent.BURST:
			_is_knife_flying = false
			Sounds.play("machine", 1.0, event.type)
		RuinsEvent.READIED, RuinsEvent.FIRED, RuinsEvent.CHARGED, RuinsEvent.LEAPT, RuinsEvent.HOWLED:
			Sounds.play("machine", 1.0, event.type)
		RuinsEvent.USED:
			Sounds.play("use", 1.0, event.thing)
		RuinsEvent.CHOSE:
			Sounds.play("pickup")
		RuinsEvent.HURT, RuinsEvent.HARMED:
			if event.armour > 0:
				Sounds.play("glance")
			if event.health > 0:
				Sounds.play("wound")
		RuinsEvent.SPOTTED:
			Sounds.play("spotted", 1.0, event.breed)
		RuinsEvent.TOOK:
			Sounds.play("pickup", 1.0, event.thing)
		RuinsEvent.GREW:
			Sounds.play("level_up")
		RuinsEvent.ENDED:
			Sounds.play("ruins_end", 1.0, event.outcome)


func hear_story() -> void:
	Sounds.play("ruins_story")


func hear_refusal() -> void:
	Sounds.play("bump")


func end() -> void:
	# Another scene may have started its own music by now.
	if Sounds.music == SoundService.RUINS_MUSIC:
		Sounds.play_music(_music_before)
