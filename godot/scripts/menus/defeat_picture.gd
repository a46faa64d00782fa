class_name DefeatPicture
extends Object
## Makes the scene of a defeat, for a [StoryPicture].
##
## If everybody is dead, it has the last to die and what killed the most. Otherwise it has some of
## the living.

const FOLDER: String = "res://scenes/menus/defeats"
const ROLES: Array[String] = ["a", "b", "c"]


static func compose(grid: VaultGrid) -> Node:
	var toll: TollReport = Reports.toll(grid)
	var people: Array = Reports.dwellers(grid)
	var cause: String = "deposed" if toll.is_deposed else "failed"
	if not toll.is_deposed and not toll.has_failed:
		cause = _worst_cause(toll)
		people = Reports.memorial(grid).map(func(one: GraveReport) -> DeathReport: return one.death)
	var path: String = FOLDER.path_join(cause + ".tscn")
	var packed: PackedScene = load(
		path if ResourceLoader.exists(path) else FOLDER.path_join("default.tscn")
	)
	var scene: Node = packed.instantiate()
	for marker: StoryFigure in StoryScene.figures_of(scene):
		var index: int = ROLES.find(marker.role)
		if index >= people.size():
			marker.hide()
		elif index >= 0:
			# A dweller and a death have these fields in common, though an old death has no look.
			var person: Dictionary = people[index].raw
			marker.look = person.get("look", index)
			marker.is_female = person["sex"] == SexCode.FEMALE
			marker.is_child = person.get("is_child", false)
	return scene


static func _worst_cause(toll: TollReport) -> String:
	var deaths: Dictionary[String, int] = {
		"default": 0, "illness": toll.illness, "incident": toll.fallen, "ruins": toll.in_ruins
	}
	deaths.merge(toll.deaths)
	for one: ExposureReport in toll.exposure:
		deaths[one.field + ("_high" if one.is_too_high else "_low")] = one.deaths
	return deaths.find_key(deaths.values().max())
