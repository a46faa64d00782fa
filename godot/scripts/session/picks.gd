class_name Picks
extends Object
## The campaign's orders that begin with a [ChoiceList].


## Lists those who could go to the outbreak at [param cell], the most skilled first.
static func fighter(game: VaultScene, cell: Vector2i) -> void:
	var incident: Dictionary = game.campaign.incident()
	if incident.is_empty():
		return
	var skill: String = game.grid.DATA["incidents"]["kinds"][incident["kind"]]["skill"]
	var gear: Dictionary = game.campaign.gear()
	var busy: Array = []
	for affected: Dictionary in incident["outbreaks"]:
		for one: Dictionary in affected["fighters"] if affected["cell"] == cell else []:
			busy.append(one["id"])
	var rows: Array[Dictionary] = []
	for dweller: Dictionary in game.people.dwellers():
		var order: Dictionary = {"type": "send", "cell": cell, "dweller": dweller["id"]}
		if dweller["id"] in busy or game.campaign.check(order):
			continue
		var health: float = dweller["health"]
		var items: PackedStringArray = []
		for id: String in gear.get(dweller["id"], []):
			var entry: Dictionary = game.grid.DATA["items"][id]
			if incident["kind"] in entry["might"] or entry["armour"] > 0:
				items.append(Phrases.of(entry))
		var level: int = dweller["skills"][skill]
		var cells: Array = [Phrases.of(dweller), level, ceili(health), ", ".join(items)]
		rows.append({"value": order, "cells": cells, "rank": level * 1000 + health})
	var columns: Array[String] = [
		_tr("Name"), Phrases.named(game.grid, "skills", skill), _tr("Health"), _tr("Gear")
	]
	var title: String = _tr("%s: whom to send?") % Phrases.place(game.grid, cell)
	await _order(game, title, columns, rows, Phrases.refusal("unfit"))


## Lists the spare items for a slot. [param worn] is what is in it, or an empty string.
static func item(game: VaultScene, dweller: int, slot: String, worn: String) -> void:
	var order: Dictionary = await gear_order(game.grid, game.staffer.choices, dweller, slot, worn)
	if order:
		game.staffer.obey(order)


## The same in any [param list]. Returns the order that was picked, or an empty dictionary.
static func gear_order(
	grid: VaultGrid, list: ChoiceList, dweller: int, slot: String, worn: String
) -> Dictionary:
	var person: Dictionary = VaultPeople.of(grid).dweller(dweller)
	if person.is_empty():
		return {}
	var counts: Dictionary = VaultCampaign.of(grid).workshop()["items"]
	var rows: Array[Dictionary] = []
	for id: String in counts:
		var entry: Dictionary = grid.DATA["items"][id]
		var is_worn: bool = id == worn
		if is_worn or entry["slot"] == slot and counts[id]["spare"] > 0:
			var label: String = (_tr("Take off: %s") if is_worn else "%s") % Phrases.of(entry)
			var effects: PackedStringArray = ItemText.effects(grid, id)
			var brief: String = ", ".join(effects.slice(0, 2)) + ("…" if effects.size() > 2 else "")
			var row: Dictionary = {
				"value":
				{"type": "unequip" if is_worn else "equip", "dweller": dweller, "item": id},
				"cells": [label, brief, counts[id]["spare"]],
				"icons": {0: Looks.icon("items", id)},
				"tooltip": "\n".join(effects),
				# What can only be found is the best.
				"rank": -1 if is_worn else entry.get("work", INF),
			}
			rows.append(row)
	var columns: Array[String] = [_tr("Item"), _tr("Effect"), _tr("Spare")]
	var title: String = "%s: %s" % [Phrases.of(person), _tr(ItemText.SLOTS[slot]).to_lower()]
	var if_empty: String = _tr("There is none to spare. A workshop makes them.")
	var chosen: Variant = await list.choose(title, columns, rows, if_empty)
	return chosen if chosen != null else {}


static func _order(
	game: VaultScene,
	title: String,
	columns: Array[String],
	rows: Array[Dictionary],
	if_empty: String
) -> void:
	var chosen: Variant = await game.staffer.choices.choose(title, columns, rows, if_empty)
	if chosen != null:
		var order: Dictionary = chosen
		game.staffer.obey(order)


static func _tr(message: String) -> String:
	return TranslationServer.translate(message)
