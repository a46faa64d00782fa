class_name LawText
extends Object
## Phrases and pictures for laws and demands.

const PICTURES: String = "world/laws"
## A law's picture is drawn for a room's wall, and a card shows it larger.
const PICTURE_SCALE: float = 2.0
const MOST_NAMES: int = 4

static var _pictures: Dictionary[String, Texture2D] = {}


static func _static_init() -> void:
	ModAssets.register_cache(_pictures)


static func entry(grid: VaultGrid, law: String) -> LawData:
	return Reports.data(grid).charter.laws[law]


static func title(grid: VaultGrid, law: String) -> String:
	return Phrases.local(entry(grid, law).name)


static func picture(law: String) -> Texture2D:
	if law not in _pictures:
		var small: Texture2D = Looks.icon(PICTURES, law)
		if small == Looks.DEFAULT_ICON:
			small = Looks.icon(PICTURES, "default")
		var vector: DPITexture = small as DPITexture
		_pictures[law] = (
			DPITexture.create_from_string(vector.get_source(), PICTURE_SCALE) if vector else small
		)
	return _pictures[law]


static func change(grid: VaultGrid, law: String, is_in_force: bool) -> String:
	if is_in_force:
		return Tr.text("The law “%s” is passed") % title(grid, law)
	return Tr.text("The law “%s” is repealed") % title(grid, law)


static func demand_end(grid: VaultGrid, demand: String, is_met: bool) -> String:
	if is_met:
		return Tr.text("The demand “%s” is settled") % _demand(grid, demand)
	return Tr.text("The demand “%s” was not met in time") % _demand(grid, demand)


static func news(grid: VaultGrid, event: VaultEvent) -> String:
	match event.type:
		VaultEvent.LAW_CHANGED:
			return change(grid, event.law, event.is_in_force)
		VaultEvent.DEMAND_ENDED:
			return demand_end(grid, event.demand, event.is_met)
	var hours: String = Phrases.hours(Reports.data(grid).charter.rules.demand_hours)
	var text: String = Tr.text("The dwellers give you %s to meet a demand: “%s”.")
	text %= [hours, _demand(grid, event.demand)]
	var demand: DemandReport = Reports.charter(grid).demand
	return "%s %s" % [text, last_warning()] if demand and demand.is_last else text


static func last_warning() -> String:
	return Tr.text("If you miss this deadline, you will be deposed and the game will end.")


## For a tooltip: the first few of [param camp], who are [param ids], and what puts one in it.
static func explain_camp(grid: VaultGrid, camp: CampData, ids: Array[int], mood: int) -> String:
	var lines: PackedStringArray = []
	var names: PackedStringArray = []
	for id: int in ids.slice(0, MOST_NAMES):
		names.append(Phrases.local(Reports.dweller_brief(grid, id).name))
	var first: String = ", ".join(names)
	if ids.size() > MOST_NAMES:
		lines.append(Tr.text("%s and %d more") % [first, ids.size() - MOST_NAMES])
	elif names:
		lines.append(first)
	lines.append(Tr.text("Their mood while it is in force: %s") % Phrases.signed(mood))
	if camp.traits:
		lines.append(Tr.text("By trait: %s") % _listed(Reports.data(grid).traits, camp.traits))
	if camp.pasts:
		lines.append(Tr.text("By past: %s") % _listed(Reports.data(grid).pasts, camp.pasts))
	return "\n".join(lines)


static func _listed(table: Dictionary[String, TraitData], ids: Array[String]) -> String:
	return ", ".join(ids.map(func(id: String) -> String: return Phrases.local(table[id].name)))


static func _demand(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).charter.demands[id].name)
