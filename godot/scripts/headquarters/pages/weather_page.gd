class_name WeatherPage
extends HeadquartersPage
## The forecast with the stocks that it would leave, the seasons, and whatever is in force.


func _write() -> void:
	var forecast: Array[Dictionary] = _campaign.forecast()
	var dry: Dictionary[String, int] = _dry_days(forecast)
	var warnings: RowWriter = _writer("Warnings")
	for resource: String in dry:
		var text: String = tr("%s: runs out on day %d. Store more, or make more.")
		var row: InfoRow = warnings.row(text % [Phrases.resource(_grid, resource), dry[resource]])
		row.styled(&"EntryLoss").with_icon(Looks.ui_icon("warning"), bad_color)
	var days: RowWriter = _writer("Days")
	for at: int in forecast.size():
		_write_day(days, forecast, at, dry)
	_write_seasons(_writer("Seasons"))
	var modifiers: RowWriter = _writer("Sways")
	var in_force: Array[Dictionary] = _campaign.sways()
	for modifier: Dictionary in in_force:
		_write_modifier(modifiers.card(), modifier, forecast)
	if in_force.is_empty():
		modifiers.card().note(tr("Changes nothing.")).as_stop()


func _climate() -> Dictionary:
	return _grid.DATA["weather"]


## Resource → the first day that leaves none. A store that is empty and unused doesn't run out.
func _dry_days(forecast: Array[Dictionary]) -> Dictionary[String, int]:
	var dry: Dictionary[String, int] = {}
	var stocks: Dictionary = _grid.stocks()
	for resource: String in _grid.RESOURCES:
		var is_used: bool = (
			stocks[resource]["stock"] > 0.0 or stocks[resource]["rate"]["total"] < 0.0
		)
		for day: Dictionary in forecast:
			if day["stocks"][resource] > 0.0:
				is_used = true
			elif is_used and resource not in dry:
				dry[resource] = day["day"]
	return dry


## The [code]{icon, entry}[/code] of what rules a day's sky.
func _sky(day: Dictionary) -> Dictionary:
	if day["long_winter"] > 0:
		return {"icon": Looks.icon("weather", "long_winter"), "entry": _climate()["long_winter"]}
	for sort: String in ["storm", "season"]:
		if sort in day:
			var sky: String = day[sort]
			return {"icon": Looks.icon("weather", sky), "entry": _climate()[sort + "s"][sky]}
	return {"icon": icon, "entry": {}}


func _write_day(writer: RowWriter, forecast: Array[Dictionary], at: int, dry: Dictionary) -> void:
	var day: Dictionary = forecast[at]
	var is_foul: bool = "storm" in day or day["long_winter"] > 0
	var card: RowWriter = writer.card(warning_color if is_foul else Color.TRANSPARENT)
	var picture: Texture2D = _sky(day)["icon"]
	var entry: Dictionary = _sky(day)["entry"]
	var titles: Array[String] = [tr("Today"), tr("Tomorrow")]
	var title: String = titles[at] if at < titles.size() else tr("Day %d") % day["day"]
	var row: InfoRow = card.row(title, "", Phrases.of(entry, "description") if entry else "")
	row.as_title(picture)
	row.with_note(Phrases.of(entry) if entry else "", &"WarningRow" if is_foul else &"RowNote")
	var stocks: Dictionary = _grid.stocks()
	for resource: String in _grid.RESOURCES:
		var before: float = (
			forecast[at - 1]["stocks"][resource] if at else stocks[resource]["stock"]
		)
		var left: float = day["stocks"][resource]
		var limit: float = stocks[resource]["limit"]["total"]
		var is_dry: bool = left <= 0.0 and dry.get(resource, INF) <= day["day"]
		_write_stock(card, resource, Vector3(before, left, limit), is_dry)
	# The storm comes last in the model, and matters most.
	var effects: Array = day["effects"]
	effects.reverse()
	for effect: Dictionary in effects:
		card.effects(_perks(effect["perks"]), 220.0)


## [param figures] are the stock at the day's start and at its end, and its limit.
func _write_stock(card: RowWriter, resource: String, figures: Vector3, is_dry: bool) -> void:
	var entry: Dictionary = _grid.RESOURCES[resource]
	var change: String = Phrases.signed(floorf(figures.y) - floorf(figures.x))
	var tip: String = tr(
		"%s at the day's end: %d of %d (%s), if the rooms and crews stay as they are."
	)
	tip %= [Phrases.of(entry), figures.y, figures.z, change]
	var is_falling: bool = figures.y < figures.x
	var figure: String = str(floori(figures.y))
	if is_dry:
		figure = tr("runs out") if is_falling else tr("none")
	elif is_falling and change != "0":
		figure = "%s (%s)" % [figure, change]
	var row: InfoRow = card.row(Phrases.of(entry), figure, tip).with_icon(
		Looks.resource_icon(resource)
	)
	row.styled(&"EntryLoss" if is_dry else &"RowNote", &"EntryLoss" if is_dry else &"RowLabel")
	var limit: float = maxf(figures.z, 1.0)
	var bar: Meter = row.with_bar(
		figures.y / limit, bad_color if is_dry else Looks.color(resource, entry)
	)
	bar.pending = maxf(figures.x - figures.y, 0.0) / limit


## Season → the day that it began on, for the present one, or will next begin on.
func _season_starts() -> Dictionary[String, int]:
	var seasons: Dictionary = _climate()["seasons"]
	var starts: Dictionary[String, int] = {}
	var year: int = 0
	for season: String in seasons:
		starts[season] = year + 1
		year += seasons[season]["days"]
	for season: String in seasons:
		var last: int = starts[season] + seasons[season]["days"] - 1
		starts[season] += ceili(float(_today() - last) / year) * year
	return starts


func _write_seasons(writer: RowWriter) -> void:
	var starts: Dictionary[String, int] = _season_starts()
	var winter: float = _campaign.project().get("long_winter", INF)
	for season: String in starts:
		var entry: Dictionary = _climate()["seasons"][season]
		var days: int = entry["days"]
		var start: int = starts[season]
		var is_put_off: bool = maxi(start, _today()) >= winter
		var is_now: bool = start <= _today() and not is_put_off
		var when: String = tr("From day %d") % start
		if is_now:
			when = tr("For another %s") % Phrases.hours(_hours_until(start + days))
		elif is_put_off:
			when = tr("Not while the Long Winter lasts")
		var card: RowWriter = writer.card(accent_color if is_now else Color.TRANSPARENT)
		var row: InfoRow = card.row(Phrases.of(entry)).as_title(Looks.icon("weather", season))
		var gone: float = _today() - start + 1 if is_now else 0
		row.with_note(when).with_bar(gone / days, accent_color).segments = days
		card.note(Phrases.of(entry, "description"))


func _write_modifier(card: RowWriter, modifier: Dictionary, forecast: Array[Dictionary]) -> void:
	var sources: Dictionary[String, Array] = {
		"weather": ["weather", tr("Until the great project is done")],
		"faction": ["factions", tr("While the friendship lasts")],
		"decree": ["decree", tr("Until the decree is lifted")],
		"decision": ["journal", tr("For good")],
		"project": ["project", tr("For good")],
	}
	var glyph: String = sources[modifier["source"]][0]
	var span: String = sources[modifier["source"]][1]
	var hours: float = modifier.get("hours_left", INF)
	if modifier["source"] == "weather":
		hours = _hours_of_weather(modifier, forecast)
	if is_finite(hours):
		span = tr("For another %s") % Phrases.hours(hours)
	card.row(Phrases.of(modifier)).as_title(Looks.ui_icon(glyph), muted_color).with_note(span)
	card.effects(_perks(modifier["perks"]), 220.0)


## The model gives weather no end, so it is read from the forecast and the seasons' round.
func _hours_of_weather(modifier: Dictionary, forecast: Array[Dictionary]) -> float:
	if forecast[0]["long_winter"] > 0:
		return INF
	var is_it: Callable = func(effect: Dictionary) -> bool:
		return effect["name"] == modifier["name"]
	var end: int = 0
	for day: Dictionary in forecast:
		var effects: Array = day["effects"]
		end = day["day"]
		if not effects.any(is_it):
			return _hours_until(end)
	var season: Dictionary = _climate()["seasons"][forecast[0]["season"]]
	end = (
		_season_starts()[forecast[0]["season"]] + season["days"] if is_it.call(season) else end + 1
	)
	return _hours_until(end)
