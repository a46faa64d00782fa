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
	ActivityCode.STRIKE: "Refuses to work",
	ActivityCode.MOURN: "Is at a funeral",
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
	ActivityCode.STRIKE: "Goes on strike",
	ActivityCode.MOURN: "Goes to a funeral",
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
	var text: String = (
		Explanation.text(Tr.text("Effort"), prospect.effort, "%")
		if prospect.effort
		else Explanation.text(Tr.text("Skill gained in a day"), prospect.learning)
	)
	return text + "\n" + TieText.explain(prospect.ties) if prospect.ties else text


static func traits(grid: VaultGrid, dweller: DwellerReport) -> String:
	var names: PackedStringArray = []
	for id: String in dweller.traits:
		names.append(Names.trait_name(grid, id))
	return ", ".join(names)


## The dweller's past, or null if the data has none.
static func past(grid: VaultGrid, dweller: DwellerReport) -> TraitData:
	return Reports.data(grid).pasts[dweller.past] if dweller.has_past else null


## The names of the dweller's past and traits, with [param gap] between the two.
static func character(grid: VaultGrid, dweller: DwellerReport, gap: String) -> String:
	var entry: TraitData = past(grid, dweller)
	var parts: PackedStringArray = [Phrases.local(entry.name)] if entry else []
	if dweller.traits:
		parts.append(traits(grid, dweller))
	return gap.join(parts)


## A line for each number that a trait or a past changes.
static func effects(grid: VaultGrid, entry: TraitData) -> PackedStringArray:
	var lines: PackedStringArray = []
	for skill: String in entry.talents:
		var bonus: String = Phrases.signed(entry.talents[skill])
		lines.append(Tr.text("%s: effort %s%%") % [Names.skill(grid, skill), bonus])
	for effect: String in TRAIT_EFFECTS:
		if entry[effect] != 0:
			lines.append(Tr.text(TRAIT_EFFECTS[effect]) % Phrases.signed(entry[effect]))
	return lines


## The name of a trait or a past, and under it what it does.
static func explain_trait(grid: VaultGrid, entry: TraitData) -> String:
	var lines: PackedStringArray = [Phrases.local(entry.name)]
	if entry.has_habit:
		lines.append(Phrases.local(entry.habit))
	return "\n    ".join(lines + effects(grid, entry))


static func explain_traits(grid: VaultGrid, dweller: DwellerReport) -> String:
	var lines: PackedStringArray = []
	for id: String in dweller.traits:
		lines.append(explain_trait(grid, Reports.data(grid).traits[id]))
	return "\n".join(lines)


## How near a strained dweller is to their breaking point.
static func strain(grid: VaultGrid, dweller: DwellerDetailReport) -> String:
	var rules: LifeRulesData = Reports.data(grid).rules.lives
	if dweller.mood >= rules.moods[0]:
		return Tr.text("Was near breaking, and is calming down")
	if dweller.strain >= rules.break_hours:
		return Tr.text("May break at any moment")
	return (
		Tr.text("At the breaking point in %s") % Phrases.hours(rules.break_hours - dweller.strain)
	)
