class_name RuinsSounds
extends Node
## What the ruins sound like.

## The file [code]sfx/footstep[/code], and those in its folder, which are numbered from 1.
const FOOTSTEPS: int = 4

var _music_before: String = ""
var _footstep: int = 0
var _is_knife_flying: bool = false


func begin(_depth: int) -> void:
	_is_knife_flying = false
	if Sounds.music != SoundService.RUINS_MUSIC:
		_music_before = Sounds.lasting_music
		Sounds.play_music(SoundService.RUINS_MUSIC)


## An event of [method RuinsRun.last_turn] as it is shown, or `{type = "refused"}`.
func hear(event: Dictionary) -> void:
	var id: String = event.get("breed", event.get("thing", event.get("outcome", "")))
	match event["type"]:
		"walked":
			# Never the same one twice running.
			_footstep = (_footstep + randi_range(1, FOOTSTEPS - 1)) % FOOTSTEPS
			Sounds.play("footstep", randf_range(0.75, 1.0), str(_footstep))
		"threw":
			_is_knife_flying = event["hits"]
			Sounds.play("throw" if _is_knife_flying else "knife_miss")
		"hit":
			Sounds.play("knife_hit" if _is_knife_flying else "blow")
			_is_knife_flying = false
			if event["left"] == 0:
				Sounds.play("wreck")
		"hurt":
			if event["armour"] > 0:
				Sounds.play("glance")
			if event["health"] > 0:
				Sounds.play("wound")
		"spotted":
			Sounds.play("spotted", 1.0, id)
		"took":
			Sounds.play("pickup", 1.0, id)
		"grew":
			Sounds.play("level_up")
		"refused":
			Sounds.play("bump")
		"ended":
			Sounds.play("ruins_end", 1.0, id)


func end() -> void:
	# Another scene may have put on its own by now.
	if Sounds.music == SoundService.RUINS_MUSIC:
		Sounds.play_music(_music_before)
