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


## Moves the focus to the subject of a link that was followed from another page.
func point_at(_subject: Variant) -> void:
	pass


func _today() -> int:
	return Reports.date(_grid).day


## Game hours from now until [param day] begins.
func _hours_until(day: int) -> float:
	var now: DateReport = Reports.date(_grid)
	return (day - now.day) * 24.0 - now.hour - now.minute / 60.0


## How long [param amount] of work takes at the daily [param rate], in words.
func _time_for(amount: float, rate: SumReport) -> String:
	if rate.total <= 0.0:
		return tr("Nobody is working on it")
	return tr("Ready in about %s") % Phrases.hours(maxf(amount / rate.total * 24.0, 1.0))
