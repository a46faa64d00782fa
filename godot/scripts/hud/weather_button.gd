class_name WeatherButton
extends Button
## Today's weather, with the forecast in its tooltip.

## From [method VaultCampaign.forecast], today first.
var days: Array[ForecastReport] = []

var _written: Array = []


func refresh(game: Session) -> void:
	visible = game.campaign.is_on()
	if not visible:
		return
	# A forecast simulates the coming days, so it is asked for only when it can have changed.
	var state: Array = [
		Reports.about(game.grid).raw,
		Reports.date(game.grid).day,
		Reports.research(game.grid).known,
		Reports.surface(game.grid).ending,
		TranslationServer.get_locale(),
	]
	if state != _written:
		_written = state
		days = Reports.forecast(game.grid)
		icon = WeatherText.icon_of(days[0])
		tooltip_text = _describe(game.grid)


## The first stormy day in sight, or null.
func next_storm() -> ForecastReport:
	var index: int = days.find_custom(func(day: ForecastReport) -> bool: return day.has_storm)
	return days[index] if index >= 0 else null


func _describe(grid: VaultGrid) -> String:
	var lines: PackedStringArray = []
	for effect: WeatherEffectReport in days[0].effects:
		lines.append(Phrases.local(effect.name))
		for line: String in CampaignText.lines(CampaignText.perks(grid, effect.perks)):
			lines.append("    " + line)
	lines.append("")
	for day: ForecastReport in days.slice(1):
		lines.append("%s: %s" % [tr("Day %d") % day.day, Tr.in_sentence(WeatherText.name_of(day))])
	return "\n".join(lines).strip_edges()
