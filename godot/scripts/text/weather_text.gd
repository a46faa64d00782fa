class_name WeatherText
extends Object
## The name, description and icon of a day's weather.


## The name of the worst of a day's weather.
static func name_of(day: WeatherDayReport) -> String:
	return Phrases.local(day.effects[-1].name) if day.effects else "—"


static func icon_of(day: WeatherDayReport) -> Texture2D:
	if day.long_winter > 0 and not day.has_storm:
		return Looks.icon("weather", "long_winter")
	return Looks.icon("weather", day.storm if day.has_storm else day.season)


## The name and the description of the Long Winter, or else of the storm, or else of the season.
## It is empty if there is none of them.
static func describe(
	grid: VaultGrid, is_long_winter: bool, storm: String, season: String
) -> PackedStringArray:
	var climate: ClimateData = Reports.data(grid).weather
	var texts: Array[Dictionary] = []
	if is_long_winter:
		texts = [climate.long_winter.name, climate.long_winter.description]
	elif storm:
		texts = [climate.storms[storm].name, climate.storms[storm].description]
	elif season:
		texts = [climate.seasons[season].name, climate.seasons[season].description]
	return texts.map(Phrases.local)
