class_name RateLabel
extends HBoxContainer
## A resource, and how fast it is made or used.

@onready var _icon: TextureRect = %Icon
@onready var _name: Label = %Name
@onready var _rate: Label = %Rate


func show_rate(grid: VaultGrid, resource: String, rate: int) -> void:
	var entry: Dictionary = grid.RESOURCES[resource]
	_icon.texture = Looks.resource_icon(resource)
	_icon.modulate = Looks.color(resource, entry)
	_name.text = Phrases.of(entry)
	_rate.text = Phrases.signed(rate)
	_rate.theme_type_variation = [&"LossLabel", &"Label", &"GainLabel"][signi(rate) + 1]
