class_name ActText
extends Object
## Phrases for the campaign's acts and their tests.


## Such as “Act II: Ash”.
static func title(grid: VaultGrid, id: String) -> String:
	var act_name: String = Phrases.local(Reports.data(grid).acts[id].name)
	var index: int = ids(grid).find(id)
	if index < 0:
		return act_name
	return Tr.text("Act %s: %s") % [Phrases.roman(index + 1), act_name]


## The acts of this vault's scenario, in order.
static func ids(grid: VaultGrid) -> Array[String]:
	return TermsText.scenario(grid).acts


## Whether a scenario with a goal of its own lacks the act that [param conditions] wait for.
static func is_beyond(grid: VaultGrid, conditions: Variant) -> bool:
	var number: int = _least_act(conditions)
	return number > 1 and TermsText.is_own_game(grid) and number > ids(grid).size()


## Whether the Long Winter comes in this vault's scenario.
static func has_winter(grid: VaultGrid) -> bool:
	var site: ScenarioData = TermsText.scenario(grid)
	if not site or site.acts.is_empty():
		return not TermsText.has_goal(grid)
	return site.acts.any(func(id: String) -> bool: return Reports.data(grid).acts[id].long_winter)


## Whether its acts are about something else, so that the Long Winter must not be spoken of.
static func is_winterless(grid: VaultGrid) -> bool:
	return TermsText.is_own_game(grid) and not ids(grid).is_empty() and not has_winter(grid)


## The data of the act that is being played.
static func entry(grid: VaultGrid, act: ActReport) -> ActData:
	return Reports.data(grid).acts[act.id]


static func is_testing(act: ActReport) -> bool:
	return act != null and act.has_test and act.test_spell.hours_to_come <= 0.0


## Whether the test of [param act], which may be null, blows on that day of the forecast.
static func is_test_day(act: ActReport, day: WeatherDayReport) -> bool:
	return act and act.has_test and day.storm == act.test and day.day >= act.test_spell.first_day


## What the act's clock shows, in a few words.
static func status(grid: VaultGrid, act: ActReport) -> String:
	if act.grace_hours > 0.0:
		return Tr.text("Grace: %s") % Phrases.hours(act.grace_hours)
	if not act.has_test:
		return _winter_status(grid, act)
	if act.is_waiting:
		return Tr.text("Dwellers needed: %d") % entry(grid, act).least_dwellers
	if act.test_spell.hours_to_come > 0.0:
		return Tr.text("Test in %s") % Phrases.hours(act.test_spell.hours_to_come)
	if act.test_spell.has_hours_to_end:
		return Tr.text("Test: %s left") % Phrases.hours(act.test_spell.hours_to_end)
	return Names.storm(grid, act.test)


## Why the act's clock stands still, or an empty string if it runs.
static func delay(grid: VaultGrid, act: ActReport) -> String:
	if act.grace_hours > 0.0:
		var grace: String = Tr.text("For %s more, nothing new does harm, and the act's days wait.")
		return grace % Phrases.hours(act.grace_hours)
	# The model first counts the dwellers at midnight, and the date must not mislead until then.
	var is_short: bool = VaultPeople.of(grid).population() < entry(grid, act).least_dwellers
	if act.has_test and (act.is_waiting or (is_short and Reports.date(grid).day == 1)):
		var waiting: String = Tr.text("The days to the test wait until %d dwellers live here.")
		return waiting % entry(grid, act).least_dwellers
	return ""


## The act that a kind of room waits for, counted from 1. It is 0 if it waits for none.
static func opening_act(kind: KindData) -> int:
	return _least_act(kind.unlock)


static func _least_act(when: Variant) -> int:
	if when is not Dictionary:
		return 0
	var conditions: Dictionary = when
	var wanted: Variant = conditions.get("act", 0)
	return wanted[0] if wanted is Array else wanted


static func _winter_status(grid: VaultGrid, act: ActReport) -> String:
	if not act.winter:
		var is_won: bool = Reports.surface(grid).has_ending
		if is_won and is_winterless(grid):
			return Tr.text("The goal is reached")
		return Tr.text("The sky is clear") if is_won else Tr.text("No test is ahead")
	if act.winter.hours_to_come > 0.0:
		return Tr.text("Winter in %s") % Phrases.hours(act.winter.hours_to_come)
	if act.winter.has_hours_to_end:
		return Tr.text("Winter: %s left") % Phrases.hours(act.winter.hours_to_end)
	return Phrases.local(Reports.data(grid).weather.long_winter.name)
