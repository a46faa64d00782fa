# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name WelcomeData
extends RefCounted
## How an act takes in a saved vault that has been played without acts.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The vault joins the last act whose conditions hold, or else the first.
var when: Dictionary[String, Variant]:
	get:
		if when.is_empty():
			when.assign(raw["when"])
		return when

## The days before the act's own begin to count. No field does harm in them.
var days: int:
	get:
		return raw["days"]

## A gift, which is kept even if the stores are full.
var stocks: Dictionary[String, int]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks

## The number of top floors that are insulated for nothing.
var insulated: int:
	get:
		return raw["insulated"]


func _init(fields: Dictionary) -> void:
	raw = fields
