class_name PeopleText
extends Object
## Phrases about dwellers, from the reports of [VaultPeople].

const DOING: Dictionary[String, String] = {
	"idle": "Has nothing to do",
	"work": "Works",
	"train": "Studies",
	"play": "Plays",
	"eat": "Eats",
	"rest": "Rests",
	"sleep": "Sleeps",
	"heal": "Lies ill",
	"fight": "Fights the incident",
	"explore": "Is out on an expedition",
}
const GOING: Dictionary[String, String] = {
	"idle": "Goes home",
	"work": "Goes to work",
	"train": "Goes to class",
	"play": "Runs off to play",
	"eat": "Goes to eat",
	"rest": "Goes to rest",
	"sleep": "Goes to bed",
	"heal": "Goes to lie down",
	"fight": "Runs to help",
	"explore": "Leaves for the ruins",
}
const TRAIT_EFFECTS: Dictionary[String, String] = {
	"effort": "Effort: %s%%",
	"mood": "Mood: %s",
	"night_mood": "Mood on the night shift: %s",
	"appetite": "Rations: %s%%",
	"learning": "Learning: %s%%",
	"illness": "Chance of illness: %s%%",
	"sociability": "Making friends: %s%%",
}


static func activity(dweller: Dictionary) -> String:
	return Tr.text((GOING if dweller["is_travelling"] else DOING)[dweller["activity"]])


static func job(grid: VaultGrid, dweller: Dictionary) -> String:
	if dweller.get("is_away", false):
		return Tr.text("on an expedition")
	if "job" not in dweller:
		return Tr.text("child") if dweller["is_child"] else Tr.text("no job")
	var room: Dictionary = dweller["job"]
	return Phrases.room(grid, room)


## The id of the skill that the dweller would use or study in [param room], or an empty string.
static func skill_at(grid: VaultGrid, dweller: Dictionary, room: Dictionary) -> String:
	var entry: Dictionary = grid.KINDS[room["kind"]]
	return entry["work"]["skill"] if "work" in entry else dweller.get("subject", "")


## The dweller's skill for the work in [param room].
static func skill_for(grid: VaultGrid, dweller: Dictionary, room: Dictionary) -> String:
	var skill: String = skill_at(grid, dweller, room)
	if not skill:
		return ""
	return "%s %d" % [Phrases.named(grid, "skills", skill), dweller["skills"][skill]]


## What somebody adds in a day, from [method VaultPeople.prospect].
static func adds(grid: VaultGrid, prospect: Dictionary) -> String:
	var parts: PackedStringArray = []
	for resource: String in prospect.get("adds", {}):
		var amount: String = Phrases.signed(prospect["adds"][resource])
		parts.append("%s %s" % [Phrases.resource(grid, resource), amount])
	if "signal" in prospect:
		parts.append("%s %s" % [Tr.text("Visitors"), Phrases.signed(prospect["signal"])])
	if "research" in prospect:
		parts.append(Tr.text("Research %s") % Phrases.signed(prospect["research"]))
	# A guard makes nothing.
	if parts.is_empty() and "effort" in prospect:
		parts.append(Tr.text(TRAIT_EFFECTS["effort"]) % Phrases.number(prospect["effort"]["total"]))
	if "subject" in prospect:
		var subject: String = Phrases.named(grid, "skills", str(prospect["subject"]))
		parts.append("%s %s" % [subject, Phrases.signed(prospect["learning"]["total"])])
	return ", ".join(parts)


static func explain_prospect(prospect: Dictionary) -> String:
	var sum: Dictionary = prospect.get("effort", prospect.get("learning"))
	if "effort" in prospect:
		return Explanation.of(Tr.text("Effort"), sum, "%")
	return Explanation.of(Tr.text("Skill gained in a day"), sum)


static func traits(grid: VaultGrid, dweller: Dictionary) -> String:
	var names: PackedStringArray = []
	for id: String in dweller["traits"]:
		names.append(Phrases.named(grid, "traits", id))
	return ", ".join(names)


static func explain_traits(grid: VaultGrid, dweller: Dictionary) -> String:
	var lines: PackedStringArray = []
	for id: String in dweller["traits"]:
		var entry: Dictionary = grid.DATA["traits"][id]
		lines.append(Phrases.of(entry))
		for effect: String in TRAIT_EFFECTS:
			if entry[effect] != 0:
				lines.append(
					"    " + Tr.text(TRAIT_EFFECTS[effect]) % Phrases.signed(entry[effect])
				)
	return "\n".join(lines)
