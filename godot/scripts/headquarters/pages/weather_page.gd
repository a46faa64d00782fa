class_name WeatherPage
extends HeadquartersPage
## The forecast with the stocks that it would leave, the seasons, and whatever is in force.

var _stocks: Dictionary[String, StockReport] = {}


func _write() -> void:
	_stocks = Reports.stocks(_grid)
	var forecast: Array[ForecastReport] = Reports.forecast(_grid)
	var dry: Dictionary[String, int] = _dry_days(forecast)
	var warnings: RowWriter = _writer("Warnings")
	for resource: String in dry:
		var text: String = tr("%s: runs out on day %d. Store more, or make more.")
		var row: InfoRow = warnings.row(text % [Names.resource(_grid, resource), dry[resource]])
		row.styled(&"EntryLoss").with_icon(Looks.ui_icon("warning"), bad_color)
	var days: RowWriter = _writer("Days")
	var act: ActReport = Reports.act(_grid)
	for at: int in forecast.size():
		var is_test: bool = ActText.is_test_day(act, forecast[at])
		var rim: Color = warning_color if _is_foul(forecast[at]) else Color.TRANSPARENT
		days.card(bad_color if is_test else rim).part(_write_day.bind(forecast, at, dry))
	var tests: RowWriter = _writer("Test")
	if act and act.has_test:
		tests.card(warning_color).part(TestCard.write.bind(_grid, act))
	if TermsText.scenario(_grid).rising and not Reports.surface(_grid).has_ending:
		tests.card(warning_color).part(SetupRows.write_rising.bind(_grid))
	_writer("Modifiers").part(_write_modifiers.bind(forecast))
	_writer("Seasons").part(_write_seasons)


func _write_modifiers(modifiers: RowWriter, forecast: Array[ForecastReport]) -> void:
	var in_force: Array[ModifierReport] = Reports.sways(_grid)
	for modifier: ModifierReport in in_force:
		modifiers.card().part(_write_modifier.bind(modifier, forecast))
	if in_force.is_empty():
		modifiers.card().note(tr("Changes nothing.")).as_stop()


func _climate() -> ClimateData:
	return Reports.data(_grid).weather


## Resource → the day on which it runs out. A store that is empty and unused doesn't run out.
func _dry_days(forecast: Array[ForecastReport]) -> Dictionary[String, int]:
	var dry: Dictionary[String, int] = {}
	for resource: String in Reports.resources(_grid):
		var is_used: bool = _stocks[resource].stock > 0.0 or _stocks[resource].rate.total < 0.0
		for day: ForecastReport in forecast:
			if day.stocks[resource] > 0.0:
				is_used = true
			elif is_used and resource not in dry:
				dry[resource] = day.day
	return dry


func _is_foul(day: ForecastReport) -> bool:
	return day.has_storm or day.long_winter > 0


func _write_day(
	card: RowWriter, forecast: Array[ForecastReport], at: int, dry: Dictionary[String, int]
) -> void:
	var day: ForecastReport = forecast[at]
	var is_test: bool = ActText.is_test_day(Reports.act(_grid), day)
	var sky: PackedStringArray = WeatherText.describe(
		_grid, day.long_winter > 0 and not day.has_storm, day.storm, day.season
	)
	var titles: Array[String] = [tr("Today"), tr("Tomorrow")]
	var title: String = titles[at] if at < titles.size() else tr("Day %d") % day.day
	var row: InfoRow = card.row(title, tr("the test") if is_test else "", sky[1] if sky else "")
	row.as_title(WeatherText.icon_of(day) if sky else icon).styled(&"EntryValue", &"EntryLoss")
	row.with_note(sky[0] if sky else "", &"WarningRow" if _is_foul(day) else &"RowNote")
	card.part(_write_surface.bind(day))
	for resource: String in Reports.resources(_grid):
		if not StockStrip.is_in_play(_stocks[resource]):
			continue
		var before: float = forecast[at - 1].stocks[resource] if at else _stocks[resource].stock
		var left: float = day.stocks[resource]
		var limit: float = _stocks[resource].limit.total
		var is_dry: bool = left <= 0.0 and dry.get(resource, INF) <= day.day
		card.part(_write_stock.bind(resource, Vector3(before, left, limit), is_dry))
	card.part(_write_effects.bind(day))


func _write_effects(card: RowWriter, day: ForecastReport) -> void:
	# The model lists the storm last, but it matters most, so it is shown first.
	var effects: Array[WeatherEffectReport] = day.effects.duplicate()
	effects.reverse()
	for effect: WeatherEffectReport in effects:
		var others: PerksData = PerksData.new(effect.perks.raw.merged({"surface": {}}, true))
		card.effects(CampaignText.perks(_grid, others), 220.0)


## What the day's weather does to each field on the surface, all told.
func _write_surface(card: RowWriter, day: ForecastReport) -> void:
	var rising: RisingData = TermsText.scenario(_grid).rising
	for kind: String in Reports.fields(_grid, false):
		var field: FieldData = Reports.data(_grid).fields[kind]
		var total: int = 0
		var lines: PackedStringArray = [tr("The top floors and the door feel it most.")]
		var label: String = tr("%s on the surface") % Phrases.local(field.name)
		var harm_way: int = -1
		if FieldText.is_bane(field):
			lines = [Phrases.local(field.description)]
			label = tr("%s from the weather") % Phrases.local(field.troubles[1])
			harm_way = 1
		elif rising and kind in rising.perks.surface:
			# The figure leaves out the rising threat, so it is not all that the surface has.
			label = tr("%s from the weather") % Phrases.local(field.name)
		for effect: WeatherEffectReport in day.effects:
			var change: int = effect.perks.surface.get(kind, 0)
			total += change
			if change:
				lines.append("%s: %s" % [Phrases.local(effect.name), Phrases.signed(change)])
		var figure: String = Phrases.signed(total) + field.unit if total else tr("usual")
		var row: InfoRow = card.row(label, figure, "\n".join(lines))
		row.with_icon(Looks.icon("fields", kind))
		row.styled(&"RowLabel", &"EntryLoss" if total * harm_way > 0 else &"EntryValue")


## [param figures] are the stock at the day's start and at its end, and its limit.
func _write_stock(card: RowWriter, resource: String, figures: Vector3, is_dry: bool) -> void:
	var entry: ResourceData = Reports.resources(_grid)[resource]
	var change: String = Phrases.signed(floorf(figures.y) - floorf(figures.x))
	var tip: String = tr(
		"%s at the day's end: %d of %d (%s), if the rooms and crews stay as they are."
	)
	tip %= [Phrases.local(entry.name), figures.y, figures.z, change]
	var is_falling: bool = figures.y < figures.x
	var figure: String = str(floori(figures.y))
	if is_dry:
		figure = tr("runs out") if is_falling else tr("none")
	elif is_falling and change != "0":
		figure = "%s (%s)" % [figure, change]
	var row: InfoRow = card.row(Phrases.local(entry.name), figure, tip).with_icon(
		Looks.resource_icon(resource)
	)
	row.styled(&"EntryLoss" if is_dry else &"RowNote", &"EntryLoss" if is_dry else &"RowLabel")
	var limit: float = maxf(figures.z, 1.0)
	var bar: Meter = row.with_bar(
		figures.y / limit, bad_color if is_dry else Looks.color_of(resource, entry.color)
	)
	bar.pending = maxf(figures.x - figures.y, 0.0) / limit


## Season → the day that it began on, for the present one, or will next begin on.
func _season_starts() -> Dictionary[String, int]:
	var seasons: Dictionary[String, SeasonData] = _climate().seasons
	var starts: Dictionary[String, int] = {}
	var year: int = 0
	for season: String in seasons:
		starts[season] = year + 1
		year += seasons[season].days
	for season: String in seasons:
		var last: int = starts[season] + seasons[season].days - 1
		starts[season] += ceili(float(_today() - last) / year) * year
	return starts


func _write_seasons(writer: RowWriter) -> void:
	var starts: Dictionary[String, int] = _season_starts()
	var project: ProjectReport = Reports.project(_grid)
	var act: ActReport = Reports.act(_grid)
	var thaw: float = act.winter.hours_to_end if act and act.winter else 0.0
	for season: String in starts:
		var entry: SeasonData = _climate().seasons[season]
		var start: int = starts[season]
		var is_put_off: bool = (
			project.has_long_winter and maxi(start, _today()) >= project.long_winter
		)
		# A further winter has an end.
		if thaw > 0.0 and _hours_until(start) >= thaw:
			is_put_off = false
		var is_now: bool = start <= _today() and not is_put_off
		var when: String = tr("From day %d") % start
		if is_now:
			when = tr("For another %s") % Phrases.hours(_hours_until(start + entry.days))
		elif is_put_off:
			when = tr("Not while the Long Winter lasts")
		var card: RowWriter = writer.card(accent_color if is_now else Color.TRANSPARENT)
		card.part(_write_season.bind(season, when, _today() - start + 1 if is_now else 0))


func _write_season(card: RowWriter, season: String, when: String, days_gone: float) -> void:
	var entry: SeasonData = _climate().seasons[season]
	var row: InfoRow = card.row(Phrases.local(entry.name)).as_title(Looks.icon("weather", season))
	row.with_note(when).with_bar(days_gone / entry.days, accent_color).segments = entry.days
	card.note(Phrases.local(entry.description))


func _write_modifier(
	card: RowWriter, modifier: ModifierReport, forecast: Array[ForecastReport]
) -> void:
	var sources: Dictionary[String, Array] = {
		ModifierSourceCode.WEATHER: ["weather", tr("Until the sky is cleared")],
		ModifierSourceCode.FACTION: ["factions", tr("While the friendship lasts")],
		ModifierSourceCode.DECREE: ["decree", tr("Until the decree is lifted")],
		ModifierSourceCode.LAW: ["law", tr("Until the law is repealed")],
		ModifierSourceCode.DECISION: ["journal", tr("For good")],
		ModifierSourceCode.PROJECT: ["project", tr("For good")],
		ModifierSourceCode.ACT: ["goals", tr("Until the act ends")],
		ModifierSourceCode.DISCOVERY: ["research", tr("For good")],
		ModifierSourceCode.SCENARIO: ["goals", tr("For the whole game")],
		ModifierSourceCode.RISING: ["warning", tr("It grows each day, until you win")],
		ModifierSourceCode.WORLD_TRAIT: ["map", tr("A world trait, for the whole game")],
	}
	if ActText.is_winterless(_grid):
		sources[ModifierSourceCode.WEATHER] = ["weather", tr("Until you win")]
	for faction: FactionData in Reports.data(_grid).factions.values():
		if faction.pact and faction.pact.name == modifier.name:
			sources[ModifierSourceCode.FACTION] = ["pact", tr("While the pact lasts")]
	var glyph: String = sources[modifier.source][0]
	var span: String = sources[modifier.source][1]
	var hours: float = modifier.hours_left if modifier.has_hours_left else INF
	if modifier.source == ModifierSourceCode.WEATHER:
		hours = _hours_of_weather(modifier, forecast)
	if is_finite(hours):
		span = tr("For another %s") % Phrases.hours(hours)
	card.row(Phrases.local(modifier.name)).as_title(Looks.ui_icon(glyph), muted_color).with_note(
		span
	)
	card.effects(CampaignText.perks(_grid, modifier.perks), 220.0)


## A weather modifier has no end time, so it is worked out from the forecast and the seasons.
func _hours_of_weather(modifier: ModifierReport, forecast: Array[ForecastReport]) -> float:
	var act: ActReport = Reports.act(_grid)
	var spell: SpellReport = null
	if ActText.is_testing(act) and modifier.name == _climate().storms[act.test].name:
		spell = act.test_spell
	elif forecast[0].long_winter > 0 and modifier.name == _climate().long_winter.name:
		if not act or not act.winter:
			return INF
		spell = act.winter
	if spell:
		return spell.hours_to_end if spell.has_hours_to_end else INF
	var is_it: Callable = func(effect: WeatherEffectReport) -> bool:
		return effect.name == modifier.name
	var end: int = 0
	for day: ForecastReport in forecast:
		end = day.day
		if not day.effects.any(is_it):
			return _hours_until(end)
	var season: SeasonData = _climate().seasons.get(forecast[0].season)
	end = (
		_season_starts()[forecast[0].season] + season.days
		if season and season.name == modifier.name
		else end + 1
	)
	return _hours_until(end)
