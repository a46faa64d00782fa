class_name DefeatScreen
extends Overlay
## Says why the vault was lost, and offers a save from before the trouble began.

@export_file("*.tscn") var main_menu_scene: String

var _offered_autosave: String = ""

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _story: Label = %Story
@onready var _return: Button = %Return
@onready var _load: Button = %Load
@onready var _dialog: Dialog = %Dialog


func _ready() -> void:
	if Sample.is_wanted_by(self):
		explain(Sample.lost_vault())


func explain(grid: VaultGrid) -> void:
	var time: VaultClock = VaultClock.of(grid)
	var toll: TollReport = Reports.toll(grid)
	var about: AboutReport = Reports.about(grid)
	var rules: RulesData = Reports.data(grid).rules
	var summary: String = tr("%s stood until day %d. Its largest population was %d.")
	var lines: PackedStringArray = [
		summary % [Phrases.local(about.name), Reports.date(grid).day, toll.peak], ""
	]
	var began: int = time.tick()
	for resource: String in toll.ran_out:
		var since: MomentReport = toll.ran_out[resource]
		began = mini(began, since.tick)
		lines.append(
			tr("%s: short since day %d.") % [Names.resource(grid, resource), since.date.day]
		)
	for room: RoomStateReport in Reports.room_states(grid):
		if room.lacks == rules.supply.power:
			lines.append(tr("Rooms stood dark for lack of power."))
			break
	for resource: String in toll.deaths:
		var cause: String = Names.resource(grid, resource)
		if resource in rules.needs:
			cause = Phrases.local(rules.needs[resource].name)
		lines.append(_deaths_line(cause, toll.deaths[resource]))
	for field: String in toll.exposure:
		lines.append(_deaths_line(Names.exposure(grid, field), toll.exposure[field]))
	if toll.illness > 0:
		lines.append(_deaths_line(tr("Illness"), toll.illness))
	if toll.fallen > 0:
		lines.append(_deaths_line(tr("Incidents"), toll.fallen))
	if toll.in_ruins > 0:
		lines.append(_deaths_line(tr("Expeditions"), toll.in_ruins))
	_story.text = "\n".join(lines)
	_offer_autosave(about.id, began - time.ticks_per_day())
	first_focus = _return if _return.visible else _load
	open()


func _deaths_line(cause: String, count: int) -> String:
	return tr_n("%s took %d life.", "%s took %d lives.", count) % [cause, count]


## Offers the most recently written autosave from no later than [param tick], or failing that the
## earliest one.
func _offer_autosave(vault: String, tick: int) -> void:
	var earliest: float = INF
	_offered_autosave = ""
	for autosave: String in _saves.autosaves_of(vault):
		var saved: SavedVaultReport = SaveReports.autosave_info(_saves, autosave).vault
		if saved and saved.tick < earliest and earliest > tick:
			earliest = saved.tick
			_offered_autosave = autosave
			_return.text = tr("Go back to day %d") % saved.date.day
	_return.visible = _offered_autosave != ""


func _on_return_pressed() -> void:
	var code: String = _saves.load_autosave(_offered_autosave)
	if code:
		_dialog.tell(tr("Could not load"), Phrases.failure(code), _saves.last_error)


func _on_main_menu_pressed() -> void:
	get_tree().change_scene_to_file(main_menu_scene)
