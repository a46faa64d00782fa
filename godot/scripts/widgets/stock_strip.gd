class_name StockStrip
extends HBoxContainer
## What the stores hold, for a screen that covers the top bar and has buttons with prices.

@export var chip_scene: PackedScene


func show_stocks(grid: VaultGrid) -> void:
	var stocks: Dictionary = grid.stocks()
	for id: String in grid.RESOURCES:
		if not has_node(id):
			var added: Control = chip_scene.instantiate()
			added.name = id
			added.mouse_filter = MOUSE_FILTER_PASS
			add_child(added)
		var chip: Control = get_node(id)
		var icon: TextureRect = chip.get_node("Icon")
		var label: Label = chip.get_node("Figure")
		var amount: float = stocks[id]["stock"]
		var rate: Dictionary = stocks[id]["rate"]
		var most: String = Phrases.number(stocks[id]["limit"]["total"])
		icon.texture = Looks.resource_icon(id)
		label.text = str(floori(amount))
		chip.tooltip_text = (
			"%s: %s / %s\n\n%s"
			% [
				Phrases.resource(grid, id),
				label.text,
				most,
				Explanation.of(tr("Net in a day"), rate)
			]
		)
