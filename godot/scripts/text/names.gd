class_name Names
extends Object
## The names of the data's entries and of a vault's rooms, in the player's language.


## The name of the kind of room with that id. The next ones name other entries of the data.
static func kind(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.kinds(grid)[id].name)


static func resource(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.resources(grid)[id].name)


static func skill(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).skills[id].name)


static func faction(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).factions[id].name)


static func discovery(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).discoveries[id].name)


static func item(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).items[id].name)


static func objective(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).objectives[id].name)


static func deposit(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).deposits[id].name)


static func trait_name(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).traits[id].name)


static func law(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).charter.laws[id].name)


static func storm(grid: VaultGrid, id: String) -> String:
	return Phrases.local(Reports.data(grid).weather.storms[id].name)


static func project(grid: VaultGrid) -> String:
	return Phrases.local(Reports.data(grid).campaign.project.name)


## What those who died of the field with that id died of.
static func exposure(grid: VaultGrid, id: String, is_too_high: bool) -> String:
	return Phrases.local(Reports.data(grid).fields[id].troubles[int(is_too_high)])


static func room(grid: VaultGrid, entry: RoomReport) -> String:
	return Tr.text("%s, floor %d") % [kind(grid, entry.kind), entry.cell.y + 1]


## The room at [param cell], or else the door.
static func place(grid: VaultGrid, cell: Vector2i) -> String:
	var entry: RoomReport = Reports.room_at(grid, cell)
	return room(grid, entry) if entry else Tr.text("The door")


## What somebody died of.
static func death(grid: VaultGrid, report: DeathReport) -> String:
	var data: GameData = Reports.data(grid)
	if report.has_is_unexplained:
		return Tr.text("cause unknown")
	if report.has_place:
		return (
			Tr.text("an expedition to “%s”")
			% Phrases.local(data.expeditions.places[report.place].name)
		)
	var cause: String = Tr.text("Illness")
	if report.incident in data.incidents.kinds:
		cause = Phrases.local(data.incidents.kinds[report.incident].name)
	elif report.field in data.fields:
		cause = exposure(grid, report.field, report.is_too_high)
	elif report.lacked in data.rules.needs:
		cause = Phrases.local(data.rules.needs[report.lacked].name)
	return Tr.in_sentence(cause)
