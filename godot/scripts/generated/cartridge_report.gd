# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CartridgeReport
extends RefCounted
## A cartridge on the shelf. Its texts are in the player's language.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## Its folder, as a path of the system's.
var path: String:
	get:
		return raw["path"]

var title: String:
	get:
		return raw["title"]

var about: String:
	get:
		return raw["about"]

## It is the player's, and did not ship with the game.
var is_own: bool:
	get:
		return raw["is_own"]

## It can post a score to a server.
var submits_scores: bool:
	get:
		return raw["submits_scores"]

## Where its scores go. If this is empty, they stay local.
var score_url: String:
	get:
		return raw["score_url"]

## Why it can't be played.
var mistake: String:
	get:
		return raw.get("mistake", "")
var has_mistake: bool:
	get:
		return "mistake" in raw


func _init(fields: Dictionary) -> void:
	raw = fields
