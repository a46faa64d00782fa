class_name TermsText
extends Object
## Phrases for a scenario's own goal and its condition of defeat.

## These read better in a sentence than the phrases of [constant CampaignText.MEASURES].
const SUBJECTS: Dictionary[String, String] = {
	"peak": "The largest population",
	"worst_standing": "Standing with the worst of neighbours",
	"stock": "%s in store",
	"cover": "%s made, in percent of the need",
	"cells": "Cells of “%s”",
	"standing": "Standing (%s)",
	"lead": "Lead over the other neighbours (%s)",
	"strength": "The neighbours' strength (%s)",
	"explored": "Wins in the ruins (%s)",
}
## The measures that can be below 0.
const SIGNED: Array[String] = ["standing", "best_standing", "worst_standing", "lead", "severity"]


## The data of the vault's scenario, or null if none has been started.
static func scenario(grid: VaultGrid) -> ScenarioData:
	return Reports.data(grid).scenarios.get(Reports.about(grid).scenario)


## Whether the scenario is won by conditions of its own, and not by a great project.
static func has_goal(grid: VaultGrid) -> bool:
	var entry: ScenarioData = scenario(grid)
	return entry != null and entry.has_win


static func has_project(grid: VaultGrid) -> bool:
	return not Reports.data(grid).campaign.project.stages.is_empty()


## Whether it plays for something other than the project that all scenarios share.
static func is_own_game(grid: VaultGrid) -> bool:
	var entry: ScenarioData = scenario(grid)
	return entry != null and (entry.has_win or entry.project != null)


## A sentence on how to win, and one on how to lose if the scenario has such a condition.
static func summary(grid: VaultGrid) -> PackedStringArray:
	var terms: TermsReport = Reports.terms(grid)
	var aim: String = goal(grid, terms.win)
	if not terms.win:
		aim = Tr.text("finish the great project, “%s”") % Names.project(grid)
	var lines: PackedStringArray = [Tr.text("Goal: %s.") % aim]
	if terms.lose:
		lines.append(defeat(grid, terms.lose))
	return lines


## The conditions of a win, as part of a sentence.
static func goal(grid: VaultGrid, needs: Array[NeedReport]) -> String:
	var parts: PackedStringArray = []
	for need: NeedReport in needs:
		parts.append(uncapitalised(condition(grid, need)))
	return "; ".join(parts)


## The conditions of a defeat, as a sentence.
static func defeat(grid: VaultGrid, needs: Array[NeedReport]) -> String:
	if needs.size() == 1 and _is_date(needs[0]):
		return Tr.text("Defeat: the goal is not reached before day %d.") % needs[0].least
	var text: String = ""
	for need: NeedReport in needs:
		var part: String = uncapitalised(condition(grid, need, true))
		text = Tr.text("%s, and %s") % [text, part] if text else part
	return Tr.text("Defeat: %s.") % text


## One condition with its bounds, such as “Salt in store, at least 500”.
static func condition(grid: VaultGrid, need: NeedReport, is_defeat: bool = false) -> String:
	var what: String = need.measure.get_slice(".", 0)
	if what == "day":
		return _days(need, is_defeat)
	if what == "law" and is_defeat and need.has_most and need.most == 0:
		return Tr.text("The law “%s” is not in force") % LawText.title(grid, need.measure.substr(4))
	if what in CampaignText.DENIALS:
		return CampaignText.need_name(grid, need)
	var least: String = Phrases.number(need.least)
	var most: String = Phrases.number(need.most)
	var bounds: String = Tr.text("from %s to %s") % [least, most]
	if not need.has_most:
		bounds = Tr.text("at least %s") % least
	elif need.least == need.most:
		bounds = least
	elif need.least <= (-100 if what in SIGNED else 0):
		bounds = Tr.text("at most %s") % most
	return Tr.text("{what}, {bounds}").format({"bounds": bounds, "what": subject(grid, need)})


## What a condition measures, without its bounds.
static func subject(grid: VaultGrid, need: NeedReport) -> String:
	var phrase: String = SUBJECTS.get(need.measure.get_slice(".", 0), "")
	if phrase:
		return CampaignText.measure_name(grid, need.measure, phrase)
	return CampaignText.need_name(grid, need)


## Where the measure stands, or an empty string if it is only true or false.
static func figure(need: NeedReport) -> String:
	if need.measure.get_slice(".", 0) in CampaignText.DENIALS:
		return ""
	var value: String = Phrases.number(need.value)
	if need.has_most and need.value > need.most:
		return "%s → %s" % [value, Phrases.number(need.most)]
	return "%s/%s" % [value, Phrases.number(need.most if is_held(need) else need.least)]


## Whether it holds now, and can only cease to, like a last day or a limit on deaths.
static func is_held(need: NeedReport) -> bool:
	return need.is_met and need.has_most


## How near a condition is to holding, from 0 to 1.
static func share(need: NeedReport) -> float:
	if need.is_met:
		return 1.0
	return maxf(float(need.value) / need.least, 0.0) if need.least > maxi(need.value, 0) else 0.0


## The first day on which it may be too late to win, or 0 if there is none.
static func deadline(terms: TermsReport) -> int:
	var days: Array[int] = []
	for need: NeedReport in terms.lose:
		if _is_date(need):
			days.append(need.least)
	for need: NeedReport in terms.win:
		if need.measure == "day" and need.has_most:
			days.append(need.most + 1)
	return days.min() if days else 0


## Game hours from now until the [method deadline]. It is not above 0 if that is past, or is none.
static func hours_left(grid: VaultGrid, terms: TermsReport) -> float:
	var now: DateReport = Reports.date(grid)
	return (deadline(terms) - now.day) * 24.0 - now.hour - now.minute / 60.0


## The time to the [method deadline], or an empty string if none is ahead.
static func countdown(grid: VaultGrid, terms: TermsReport) -> String:
	var hours: float = hours_left(grid, terms)
	if hours <= 0.0:
		return ""
	return Tr.text("Before day %d: %s") % [deadline(terms), Phrases.hours(hours)]


static func uncapitalised(text: String) -> String:
	return Tr.in_sentence(text.left(1)) + text.substr(1)


static func _is_date(need: NeedReport) -> bool:
	return need.measure == "day" and not need.has_most


static func _days(need: NeedReport, is_defeat: bool) -> String:
	if _is_date(need):
		var phrase: String = (
			Tr.text("Day %d has come") if is_defeat else Tr.text("Hold out until day %d")
		)
		return phrase % need.least
	if need.least == need.most:
		return Tr.text("On day %d") % need.least
	if need.least <= 1:
		return Tr.text("By day %d") % need.most
	return Tr.text("Between days %d and %d") % [need.least, need.most]
