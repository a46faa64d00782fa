class_name WeatherButton
extends Button
## Today's weather, with the forecast in its tooltip.

## From [method VaultCampaign.forecast], today first.
var days: Array[Dictionary] = []

var _written: Array = []


func refresh(game: Session) -> void:
	visible = game.campaign.is_on()
	if not visible:
		return
	# A forecast plays the days out, so it is asked for only when it can have changed.
	var state: Array = [
		game.grid.about(),
		game.time.date()["day"],
		game.campaign.research()["known"],
		game.campaign.surface().get("ending"),
		TranslationServer.get_locale(),
	]
	if state != _written:
		_written = state
		days = game.campaign.forecast()
		icon = WeatherText.icon_of(days[0])
		tooltip_text = _describe(game.grid)


## The first stormy day in sight, or an empty dictionary.
func next_storm() -> Dictionary:
	var index: int = days.find_custom(func(day: Dictionary) -> bool: return "storm" in day)
	return days[index] if index >= 0 else {}


func _describe(grid: VaultGrid) -> String:
	var lines: PackedStringArray = []
	for effect: Dictionary in days[0]["effects"]:
		var perks: Dictionary = effect["perks"]
		lines.append(Phrases.of(effect))
		for line: String in CampaignText.lines(CampaignText.perks(grid, perks)):
			lines.append("    " + line)
	lines.append("")
	for day: Dictionary in days.slice(1):
		lines.append("%s: %s" % [tr("Day %d") % day["day"], WeatherText.name_of(day).to_lower()])
	return "\n".join(lines).strip_edges()
