@abstract class_name Page
extends RefCounted
## What the [SidePanel] says about one sort of thing.

## The places that a room can have, by what they are for.
const PLACES: Dictionary[String, String] = {
	"sleep": "Beds",
	"eat": "Seats at table",
	"rest": "Seats for leisure",
	"heal": "Sickbeds",
}

## Once written, what stands in for the panel's usual picture; or null.
var picture: Texture2D

## Fills the two sheets, and returns the title.
@abstract func write(game: VaultScene, rows: Sheet, actions: Sheet) -> String


func _mark(row: FigureRow, resource: String) -> void:
	row.with_icon(Looks.resource_icon(resource))


## A button for an order of [VaultCampaign], with its price, and the reason if it is refused.
func _offer_order(
	game: VaultScene, sheet: Sheet, label: String, glyph: String, order: Dictionary, about: String
) -> Button:
	var refusal: String = game.campaign.check(order)
	var bill: Dictionary = game.campaign.bill(order)
	var tip: PackedStringArray = [Phrases.refusal(refusal), about] if refusal else [about]
	if bill:
		label += " · " + ", ".join(bill.values().map(Phrases.number))
		tip.append("%s: %s" % [tr("Price"), CampaignText.bill(game.grid, bill).to_lower()])
	label = CampaignText.with_spill(label, game.grid, game.campaign.spill(order))
	return sheet.button(
		label, glyph, game.campaign.order.bind(order), "\n".join(tip), refusal != ""
	)
