class_name WeatherText
extends Object
## The name and icon of a day of [method VaultCampaign.forecast].


## The name of the worst of a day's weather.
static func name_of(day: Dictionary) -> String:
	var effects: Array = day["effects"]
	var worst: Dictionary = effects.back() if effects else {}
	return Phrases.of(worst) if worst else "—"


static func icon_of(day: Dictionary) -> Texture2D:
	if day["long_winter"] > 0:
		return Looks.icon("weather", "long_winter")
	return Looks.icon("weather", str(day.get("storm", day.get("season", ""))))
