class_name Explanation
extends Object
## Writes out a sum that the simulation added up: [code]{total, terms}[/code].

## A phrase for each [code]why[/code] of a term. A term's own name goes in place of [code]%s[/code].
const TERMS: Dictionary[String, String] = {
	"base": "Base",
	"width": "Width",
	"level": "Level",
	"site": "Ground: %s",
	"neighbour": "Next to: %s",
	"limit": "Held to the limit",
	"efficiency": "Efficiency",
	"crew": "Crew",
	"halted": "The room has stopped",
	"upkeep": "Upkeep of its level",
	"rations": "Rations",
	"salvage": "Scrap from the ruins",
	"patients": "Patients",
	"growth": "For those already built",
	"digging": "Digging",
	"moving": "Moving",
	"refund": "Refund",
	"wear": "Wear",
	"strain": "Recent rushes",
	"skill": "Skill: %s",
	"experience": "Experience",
	"mood": "Mood",
	"health": "Health",
	"overwork": "Overwork",
	"illness": "Illness",
	"toughness": "Constitution",
	"recovery": "Recovery",
	"sleep": "Sleep",
	"no_bed": "No bed",
	"dark_home": "No light at home",
	"meal": "Last meal",
	"leisure": "Last leisure",
	"idleness": "Nothing to do",
	"night_shift": "Night shift",
	"friends": "Friends at work",
	"partner": "In love",
	"grief": "Grief",
	"record": "A record at the terminal",
	"crowding": "Crowding",
	"few_dwellers": "Word of a new vault",
	"unattended": "Runs by itself",
	"traits": "Traits",
	"wealth": "The vault's wealth",
	"difficulty": "Difficulty",
	"pressure": "Pressure",
	"worn": "Worn machines",
	"unstored": "With no shelf: %s",
	"enmity": "Ill will: %s",
	"deterrence": "The door and its guards",
}


## The title and the total, and under them a line for each term.
static func of(title: String, sum: Dictionary, unit: String = "") -> String:
	var lines: PackedStringArray = ["%s: %s%s" % [title, Phrases.number(sum["total"], 1), unit]]
	for term: Dictionary in sum["terms"]:
		lines.append("    " + line(term, unit))
	return "\n".join(lines)


static func line(term: Dictionary, unit: String) -> String:
	var why: String = term["why"]
	var phrase: String = Tr.text(TERMS[why]) if why in TERMS else "%s"
	if "name" in term:
		phrase %= Phrases.of(term)
	return "%s%s   %s" % [Phrases.signed(term["value"], 1), unit, phrase]
