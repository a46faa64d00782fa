class_name SurfaceScreen
extends Overlay
## The map of the surface: where to go, whom to send and at what odds, and who is out.

## The largest share of its column's height that the map takes.
@export_range(0.0, 1.0) var map_share: float = 0.58

var place: String = ""
var dweller: int = Selection.NOBODY

var _grid: VaultGrid
var _expeditions: VaultExpeditions

@onready var _stocks: StockStrip = %Stocks
@onready var _map: SurfaceMap = %Valley
@onready var _about: PlacePane = %Place
@onready var _party: PartyPane = %Party
@onready var _odds: OddsView = %Odds
@onready var _why: Label = %Why
@onready var _steer: Button = %Steer
@onready var _send: Button = %SendAlone
@onready var _picker: ChoiceList = %Picker
@onready var _report: ExpeditionReport = %LastReport


func _ready() -> void:
	_map.get_parent_control().resized.connect(_fit)
	closed.connect(_about.put_away)
	closed.connect(_party.put_away)
	if Sample.is_wanted_by(self):
		show_vault(Sample.exploring_vault())


## Opens at [param at], or else at the first place that is still to be won.
func show_vault(grid: VaultGrid, at: String = "") -> void:
	if ExpeditionText.places(grid).is_empty():
		return
	if _grid:
		_grid.changed.disconnect(_on_changed)
	_grid = grid
	_grid.changed.connect(_on_changed)
	_expeditions = VaultExpeditions.of(grid)
	place = at if at else _next_place()
	dweller = Selection.NOBODY
	_odds.forget()
	_map.show_vault(grid)
	first_focus = _map.markers[place]
	if not is_in_group(OPEN_GROUP):
		pacer.start()
		open()
	_refresh()
	_about.show_vault(grid, pacer)
	_party.show_vault(grid, pacer)


func _next_place() -> String:
	var states: Dictionary[String, LocationReport] = Reports.places(_grid)
	var ready_ones: Array = states.keys().filter(
		func(id: String) -> bool: return not states[id].refusal
	)
	var unwon: Array = ready_ones.filter(func(id: String) -> bool: return states[id].wins == 0)
	return (unwon + ready_ones + states.keys())[0]


func _on_changed() -> void:
	if visible:
		pacer.finish()
		_refresh()
		_about.refresh()
		_party.refresh()


func _refresh() -> void:
	_about.place = place
	pacer.add(_stocks.show_stocks.bind(_grid))
	_map.refresh(place, pacer)
	pacer.add_alone(_choose_traveller)
	pacer.add(_write_prospects)


func _choose_traveller() -> void:
	var traveller: TravellerReport = Advice.traveller(_grid, dweller)
	dweller = traveller.dweller if traveller else Selection.NOBODY
	_party.traveller = traveller


func _write_prospects() -> void:
	var traveller: TravellerReport = _party.traveller
	var state: LocationReport = Reports.places(_grid)[place]
	_odds.visible = (
		traveller and state.refusal not in [RefusalCode.UNCHARTED, RefusalCode.PLACE_TAKEN]
	)
	if _odds.visible:
		_odds.show_odds(_grid, place, traveller)
	var refusal: String = _expeditions.check(_set_out_command(false))
	_why.text = Phrases.refusal(refusal) if refusal else ""
	_why.visible = refusal != ""
	_steer.disabled = refusal != ""
	_send.disabled = refusal != ""


func _set_out_command(is_steered: bool) -> Dictionary:
	return Command.set_out(dweller, place, is_steered)


func _apply(command: Dictionary) -> void:
	if not _expeditions.order(command) and Reports.steered(_grid):
		close()


func _set_out(is_steered: bool) -> void:
	_apply(_set_out_command(is_steered))
	# The focus leaves the button, where a second press would be refused or send somebody else.
	if visible:
		first_focus.grab_focus(Devices.is_mouse())


func _fit() -> void:
	var room: Vector2 = _map.get_parent_control().size
	Sizing.fit_height(_map, floorf(minf(room.x / _map.aspect(), room.y * map_share)))


func _on_place_chosen(id: String) -> void:
	var is_again: bool = id == place
	place = id
	first_focus = _map.markers[id]
	_on_changed()
	_about.show_vault(_grid)
	if is_again and not Devices.is_mouse():
		_steer.grab_focus()


func _on_choice_requested() -> void:
	var chosen: Variant = await TravellerPicker.choose(_grid, _picker)
	if chosen != null:
		dweller = chosen
		_on_changed()


func _on_gear_requested(slot: String, worn: String) -> void:
	var command: Dictionary = await GearPicker.choose(_grid, _picker, dweller, slot, worn, true)
	if command and not _grid.apply_command(command):
		Sounds.play("assign")


func _on_report_requested(entry: int) -> void:
	_report.show_entry(_grid, entry)
