@tool
extends RefCounted
## What a stroke puts into its cells.

enum Type { ROOM, DEPOSIT, ERASER }

var type: Type
## A kind's or a deposit's id.
var id: String
var level: int = 1
var title: String
var color: Color = Color.WHITE
var icon: Texture2D


func _init(its_type: Type, its_id: String = "", its_level: int = 1) -> void:
	type = its_type
	id = its_id
	level = its_level
