class_name ResearchText
extends Object
## What the data says of a discovery's ties to the others, and to the rooms.


## The discoveries that exclude [param id], and that it excludes.
static func rivals(discoveries: Dictionary[String, DiscoveryData], id: String) -> Array[String]:
	var found: Array[String] = []
	for other: String in discoveries:
		if other in discoveries[id].excludes or id in discoveries[other].excludes:
			found.append(other)
	return found


## Its rivals, and then all that need one of them. The data lists each after all that it needs.
static func forgone(discoveries: Dictionary[String, DiscoveryData], id: String) -> Array[String]:
	var found: Array[String] = rivals(discoveries, id)
	for other: String in discoveries:
		if other not in found and discoveries[other].after.any(found.has):
			found.append(other)
	return found


## Whether the vault's scenario has any room that does research.
static func is_possible(grid: VaultGrid) -> bool:
	return not KindText.kinds_with(grid, EffectReport.RESEARCH).is_empty()


## The kinds of room that need the discovery.
static func kinds_opened(grid: VaultGrid, id: String) -> Array[String]:
	var found: Array[String] = []
	for kind: String in KindText.listed(grid):
		var unlock: Variant = Reports.kinds(grid)[kind].unlock
		if unlock is Dictionary and "discovered." + id in unlock:
			found.append(kind)
	return found


static func names(grid: VaultGrid, ids: Array[String]) -> String:
	return ", ".join(ids.map(func(id: String) -> String: return Names.discovery(grid, id)))
