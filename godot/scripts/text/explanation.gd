class_name Explanation
extends Object
## Explains a number for a tooltip, by listing the terms that the simulation added up.

## A phrase for each [code]why[/code] of a term. A term's own name goes in place of [code]%s[/code].
const TERMS: Dictionary[String, String] = {
	WhyCode.BASE: "Base",
	WhyCode.WIDTH: "Width",
	WhyCode.LEVEL: "Level",
	WhyCode.SITE: "Ground: %s",
	WhyCode.NEIGHBOUR: "Next to: %s",
	WhyCode.LIMIT: "Held to the limit",
	WhyCode.EFFICIENCY: "Efficiency",
	WhyCode.CREW: "Crew",
	WhyCode.HALTED: "The room has stopped",
	WhyCode.UPKEEP: "Upkeep of its level",
	WhyCode.RATIONS: "Rations",
	WhyCode.SALVAGE: "Scrap from the ruins",
	WhyCode.PATIENTS: "Patients",
	WhyCode.GROWTH: "For those already built",
	WhyCode.DIGGING: "Digging",
	WhyCode.MOVING: "Moving",
	WhyCode.REFUND: "Refund",
	WhyCode.WEAR: "Wear",
	WhyCode.STRAIN: "Recent rushes",
	WhyCode.SKILL: "Skill: %s",
	WhyCode.EXPERIENCE: "Experience",
	WhyCode.MOOD: "Mood",
	WhyCode.HEALTH: "Health",
	WhyCode.OVERWORK: "Overwork",
	WhyCode.ILLNESS: "Illness",
	WhyCode.TOUGHNESS: "Constitution",
	WhyCode.RECOVERY: "Recovery",
	WhyCode.SLEEP: "Sleep",
	WhyCode.NO_BED: "No bed",
	WhyCode.DARK_HOME: "No light at home",
	WhyCode.MEAL: "Last meal",
	WhyCode.LEISURE: "Last leisure",
	WhyCode.IDLENESS: "Nothing to do",
	WhyCode.NIGHT_SHIFT: "Night shift",
	WhyCode.FRIENDS: "Friends at work",
	WhyCode.PARTNER: "In love",
	WhyCode.GRIEF: "Grief",
	WhyCode.FEELING: "Recent experiences",
	WhyCode.CLOSE_ONES: "Close ones in the crew",
	WhyCode.RIVALS: "Rivals in the crew",
	WhyCode.STRIKE: "On strike",
	WhyCode.FOR_LAW: "Laws that they are for",
	WhyCode.AGAINST_LAW: "Laws that they are against",
	WhyCode.RECORD: "A record at the terminal",
	WhyCode.CROWDING: "Crowding",
	WhyCode.FEW_DWELLERS: "Word of a new vault",
	WhyCode.UNATTENDED: "Runs by itself",
	WhyCode.TRAITS: "Traits",
	WhyCode.WEALTH: "The vault's wealth",
	WhyCode.DIFFICULTY: "Difficulty",
	WhyCode.PRESSURE: "Pressure",
	WhyCode.WORN: "Worn machines",
	WhyCode.UNSTORED: "With no shelf: %s",
	WhyCode.ENMITY: "Ill will: %s",
	WhyCode.DETERRENCE: "The door and its guards",
	WhyCode.DEPTH: "Depth",
	WhyCode.WEATHER: "From the surface",
	WhyCode.DOOR: "Through the door",
	WhyCode.INSULATION: "Insulation",
}
## These terms have a name in one dweller's sum, and none in the whole vault's.
const NAMED_TERMS: Dictionary[String, String] = {
	WhyCode.FOR_LAW: "For the law “%s”",
	WhyCode.AGAINST_LAW: "Against the law “%s”",
}


## As [method text], for a sum as the vault's own methods return it: [code]{total, terms}[/code].
static func of(title: String, sum: Dictionary, unit: String = "") -> String:
	return text(title, SumReport.new(sum), unit)


## The title and the total, and under them a line for each term.
static func text(title: String, sum: SumReport, unit: String = "") -> String:
	var lines: PackedStringArray = ["%s: %s%s" % [title, Phrases.number(sum.total, 1), unit]]
	for term: TermReport in sum.terms:
		if term.value != 0.0:
			lines.append("    " + line(term, unit))
	return "\n".join(lines)


## One term in words. A [param way] of -1 negates its value.
static func line(term: TermReport, unit: String, way: float = 1.0) -> String:
	return "%s%s   %s" % [Phrases.signed(term.value * way, 1), unit, _phrase(term)]


static func _phrase(term: TermReport) -> String:
	if term.has_name and term.why in [WhyCode.NAMED, WhyCode.FEELING]:
		return Phrases.local(term.name)
	if term.has_name:
		var phrase: String = NAMED_TERMS.get(term.why, TERMS[term.why])
		return Tr.text(phrase) % Phrases.local(term.name)
	return Tr.text(TERMS[term.why])
