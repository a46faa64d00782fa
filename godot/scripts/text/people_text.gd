class_name PeopleText
extends Object
## Phrases about dwellers, from the reports of [VaultPeople].

const DOING: Dictionary[String, String] = {
	ActivityCode.IDLE: "Has nothing to do",
	ActivityCode.WORK: "Works",
	ActivityCode.TRAIN: "Studies",
	ActivityCode.PLAY: "Plays",
	ActivityCode.EAT: "Eats",
	ActivityCode.REST: "Rests",
	ActivityCode.SLEEP: "Sleeps",
	ActivityCode.HEAL: "Lies ill",
	ActivityCode.FIGHT: "Fights the incident",
	ActivityCode.EXPLORE: "Is out on an expedition",
}
const GOING: Dictionary[String, String] = {
	ActivityCode.IDLE: "Goes home",
	ActivityCode.WORK: "Goes to work",
	ActivityCode.TRAIN: "Goes to class",
	ActivityCode.PLAY: "Runs off to play",
	ActivityCode.EAT: "Goes to eat",
	ActivityCode.REST: "Goes to rest",
	ActivityCode.SLEEP: "Goes to bed",
	ActivityCode.HEAL: "Goes to lie down",
	ActivityCode.FIGHT: "Runs to help",
	ActivityCode.EXPLORE: "Leaves for the ruins",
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


static func activity(dweller: DwellerReport) -> String:
	return Tr.text((GOING if dweller.is_travelling else DOING)[dweller.activity])


static func job(grid: VaultGrid, dweller: DwellerReport) -> String:
	if dweller.is_away:
		return Tr.text("on an expedition")
	if not dweller.job:
		return Tr.text("child") if dweller.is_child else Tr.text("no job")
	return Names.room(grid, dweller.job)


## The id of the skill that the dweller would use or study in [param room], or an empty string.
static func skill_at(grid: VaultGrid, dweller: DwellerReport, room: RoomReport) -> String:
	var entry: KindData = Reports.kinds(grid)[room.kind]
	return entry.work.skill if entry.work else dweller.subject


## The dweller's skill for the work in [param room].
static func skill_for(grid: VaultGrid, dweller: DwellerReport, room: RoomReport) -> String:
	var skill: String = skill_at(grid, dweller, room)
	if not skill:
		return ""
	return "%s %d" % [Names.skill(grid, skill), dweller.skills[skill]]


## Each resource with its signed amount, such as “Water +5, Food +2”.
static func gains(grid: VaultGrid, goods: Dictionary[String, float]) -> String:
	var parts: PackedStringArray = []
	for resource: String in goods:
		parts.append("%s %s" % [Names.resource(grid, resource), Phrases.signed(goods[resource])])
	return ", ".join(parts)


## What somebody adds in a day, from [method VaultPeople.prospect].
static func adds(grid: VaultGrid, prospect: ProspectReport) -> String:
	var parts: PackedStringArray = []
	if prospect.adds:
		parts.append(gains(grid, prospect.adds))
	if prospect.has_signal:
		parts.append("%s %s" % [Tr.text("Visitors"), Phrases.signed(prospect.signal_)])
	if prospect.has_research:
		parts.append(Tr.text("Research %s") % Phrases.signed(prospect.research))
	# A guard makes nothing.
	if parts.is_empty() and prospect.effort:
		parts.append(Tr.text("Effort: %s%%") % Phrases.number(prospect.effort.total))
	if prospect.has_subject:
		var subject: String = Names.skill(grid, prospect.subject)
		parts.append("%s %s" % [subject, Phrases.signed(prospect.learning.total)])
	return ", ".join(parts)


static func explain_prospect(prospect: ProspectReport) -> String:
	if prospect.effort:
		return Explanation.text(Tr.text("Effort"), prospect.effort, "%")
	return Explanation.text(Tr.text("Skill gained in a day"), prospect.learning)


static func traits(grid: VaultGrid, dweller: DwellerReport) -> String:
	var names: PackedStringArray = []
	for id: String in dweller.traits:
		names.append(Names.trait_name(grid, id))
	return ", ".join(names)


static func explain_traits(grid: VaultGrid, dweller: DwellerReport) -> String:
	var lines: PackedStringArray = []
	for id: String in dweller.traits:
		var entry: TraitData = Reports.data(grid).traits[id]
		lines.append(Phrases.local(entry.name))
		for effect: String in TRAIT_EFFECTS:
			if entry[effect] != 0:
				lines.append(
					"    " + Tr.text(TRAIT_EFFECTS[effect]) % Phrases.signed(entry[effect])
				)
	return "\n".join(lines)
