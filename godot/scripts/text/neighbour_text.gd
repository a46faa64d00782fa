class_name NeighbourText
extends Object
## Phrases for gifts, help and pacts, and for a neighbour's fall.


static func news(grid: VaultGrid, event: VaultEvent) -> String:
	var entry: FactionData = Reports.data(grid).factions[event.faction]
	var who: String = Phrases.local(entry.name)
	match event.type:
		VaultEvent.GIFT_SENT:
			return Tr.text("%s: your gift has been sent") % who
		VaultEvent.AID_CAME:
			return Tr.text("%s: their help has come") % who
		VaultEvent.PACT_CHANGED when event.on:
			return Tr.text("%s: the pact is signed") % who
		VaultEvent.PACT_CHANGED:
			return Tr.text("%s: the pact has ended") % who
	return "%s. %s" % [fall_title(grid, event.faction), fall_story(grid, event.faction)]


static func fall_title(grid: VaultGrid, faction: String) -> String:
	return Tr.text("Lost to the winter: %s") % Names.faction(grid, faction)


## Empty if it has been removed from the data since the faction fell.
static func fall_story(grid: VaultGrid, faction: String) -> String:
	var entry: FactionData = Reports.data(grid).factions[faction]
	return Phrases.local(entry.fall) if entry.has_fall else ""
