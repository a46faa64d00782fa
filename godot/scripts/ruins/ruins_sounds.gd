class_name RuinsSounds
extends Node
## What the ruins sound like.


func begin(_depth: int) -> void:
	pass


## An event of [method RuinsRun.last_turn] as it is shown, or `{type = "refused"}`.
func hear(_event: Dictionary) -> void:
	pass


func end() -> void:
	pass
