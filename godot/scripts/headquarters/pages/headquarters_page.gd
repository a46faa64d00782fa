class_name HeadquartersPage
extends CardPage
## A page of the [CampaignScreen].

signal cell_chosen(cell: Vector2i)
signal ending_requested
## Asks for another page, to [method point_at] that subject.
signal page_requested(id: String, subject: Variant)

@export var needs_campaign: bool = true


func id() -> String:
	return name.to_snake_case()


## Goes to what a link from another page names.
func point_at(_subject: Variant) -> void:
	pass


func _today() -> int:
	return VaultClock.of(_grid).date()["day"]


## Game hours from now until [param day] begins.
func _hours_until(day: int) -> float:
	var now: Dictionary = VaultClock.of(_grid).date()
	return (day - now["day"]) * 24.0 - now["hour"] - now["minute"] / 60.0


## How long [param amount] takes at the daily [param rate], which is a sum.
func _time_for(amount: float, rate: Dictionary) -> String:
	var total: float = rate["total"]
	if total <= 0.0:
		return tr("Nobody is working on it")
	return tr("Ready in about %s") % Phrases.hours(maxf(amount / total * 24.0, 1.0))


func _perks(entry: Variant) -> Array[EffectLine]:
	var perks: Dictionary = entry
	return CampaignText.perks(_grid, perks)
