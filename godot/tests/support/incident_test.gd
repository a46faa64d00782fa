extends "res://godot/tests/support/picture_test.gd"
## Adds ways to have an incident break out in the picture of a grown vault.

var campaign
var affected:
	get:
		return world.incident.affected_rooms[0]


## The showcase has every kind of room, and is given the campaign that it lacks.
func begin(scenario = "showcase"):
	await super(scenario)
	rewrite(func(vault): vault.scenario = "standard")
	campaign = VaultCampaign.of(scene.grid)
	scene.hud.set_process(false)


## Calls an incident down on the vault, after `change` to its save, and looks at it.
func provoke(kind, faction = null, change = func(_vault): pass):
	rewrite(
		func(vault):
			vault.campaign.dangers.incident = null
			vault.campaign.dangers.threats = [{"kind": kind, "tick": 0, "faction": faction}]
			change.call(vault)
	)
	step_until(func(): return campaign.incident(), 10)
	look_at(affected.area.get_center(), 0.6)
	linger()


## Has it start in a room of one's choosing.
func provoke_in(kind, room):
	provoke(kind)
	alter(func(incident): incident.outbreaks[0].cell = [room.cell.x, room.cell.y])
	look_at(affected.area.get_center(), 0.6)


## Edits the running incident as an edit to its save would, and shows one frame.
func alter(change):
	rewrite(func(vault): change.call(vault.campaign.dangers.incident))
	step(0)


## Lets real time pass in a pause.
func linger():
	world._process(2.0)
	world._process(2.0)


func step_until(condition, ticks = 2):
	for turn in 600:
		if condition.call():
			return
		step(ticks)
	check(false, "the awaited state never came")


func fighters():
	return affected.fighters.map(func(id): return world.crowd.walkers[id])


func are_all_engaged():
	var states = campaign.incident().outbreaks[0].fighters
	return states and states.all(func(one): return one.is_engaged)
