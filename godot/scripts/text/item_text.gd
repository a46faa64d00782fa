class_name ItemText
extends Object
## What an item does for whoever has it.

const SLOTS: Dictionary[String, String] = {
	SlotCode.TOOL: "Tool", SlotCode.WEAPON: "Weapon", SlotCode.OUTFIT: "Outfit"
}


## The item's icon, or the slot's if [param id] is blank.
static func icon(id: String, slot: String) -> Texture2D:
	if id:
		return Looks.icon("items", id)
	return Looks.ui_icon("gear" if slot == SlotCode.OUTFIT else slot)


static func effects(grid: VaultGrid, id: String) -> PackedStringArray:
	var entry: ItemData = Reports.data(grid).items[id]
	var lines: PackedStringArray = []
	for skill: String in entry.effort:
		var bonus: String = Phrases.signed(entry.effort[skill])
		lines.append(Tr.text("%s: effort %s%%") % [Names.skill(grid, skill), bonus])
	for kind: String in entry.might:
		var bonus: String = Phrases.signed(entry.might[kind])
		lines.append(Tr.text("%s: might %s%%") % [CampaignText.incident(grid, kind), bonus])
	if entry.armour != 0:
		lines.append(Tr.text("Armour %s%%") % Phrases.signed(entry.armour))
	for effect: String in ["mood", "illness"]:
		if entry[effect] != 0:
			lines.append(Tr.text(PeopleText.TRAIT_EFFECTS[effect]) % Phrases.signed(entry[effect]))
	return (
		lines + CampaignText.lines(ExpeditionText.edge(entry.ruins) + ExpeditionText.pouch(entry))
	)
