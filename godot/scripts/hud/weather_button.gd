class_name WeatherButton
extends Button
## Today's weather, with the forecast in its tooltip.

## From [method VaultCampaign.weather_days], today first.
var days: Array[WeatherDayReport] = []

var _written: Array = []


func refresh(game: Session) -> void:
	visible = game.campaign.is_on()
	if not visible:
		return
	days = Reports.weather_days(game.grid)
	var state: Array = days.map(func(day: WeatherDayReport) -> Dictionary: return day.raw)
	state.append(TranslationServer.get_locale())
	if state != _written:
		_written = state
		icon = WeatherText.icon_of(days[0])
		tooltip_text = _describe(game.grid)


## The first stormy day in sight, or null.
func next_storm() -> WeatherDayReport:
	var index: int = days.find_custom(func(day: WeatherDayReport) -> bool: return day.has_storm)
	return days[index] if index >= 0 else null


func _describe(grid: VaultGrid) -> String:
	var lines: PackedStringArray = []
	for effect: WeatherEffectReport in days[0].effects:
		lines.append(Phrases.local(effect.name))
		for line: String in CampaignText.lines(CampaignText.perks(grid, effect.perks)):
			lines.append("    " + line)
	lines.append("")
	for day: WeatherDayReport in days.slice(1):
		lines.append("%s: %s" % [tr("Day %d") % day.day, Tr.in_sentence(WeatherText.name_of(day))])
	return "\n".join(lines).strip_edges()
