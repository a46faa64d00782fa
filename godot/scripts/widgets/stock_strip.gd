class_name StockStrip
extends HBoxContainer
## What the stores hold, for a screen that covers the top bar and has buttons with prices.

@export var chip_scene: PackedScene


## Whether the vault has, makes or uses any of a resource.
static func is_in_play(stock: StockReport) -> bool:
	var is_felt: Callable = func(term: TermReport) -> bool: return term.value != 0.0
	return stock.stock > 0.0 or stock.rate.terms.any(is_felt)


func show_stocks(grid: VaultGrid) -> void:
	var stocks: Dictionary[String, StockReport] = Reports.stocks(grid)
	for id: String in Reports.resources(grid):
		if not has_node(id):
			var added: Control = chip_scene.instantiate()
			added.name = id
			added.mouse_filter = MOUSE_FILTER_PASS
			# As in the top bar, it waits until the vault first has, makes or uses some.
			added.hide()
			add_child(added)
		var chip: Control = get_node(id)
		var icon: TextureRect = chip.get_node("Icon")
		var label: Label = chip.get_node("Figure")
		var most: String = Phrases.number(stocks[id].limit.total)
		chip.visible = chip.visible or is_in_play(stocks[id])
		icon.texture = Looks.resource_icon(id)
		label.text = str(floori(stocks[id].stock))
		chip.tooltip_text = (
			"%s: %s / %s\n\n%s"
			% [
				Names.resource(grid, id),
				label.text,
				most,
				Explanation.text(tr("Net in a day"), stocks[id].rate)
			]
		)
