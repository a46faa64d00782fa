@tool
class_name VaultScene
extends Session
## Joins the [Session] to the view and the screens, and opens the screens that are requested.
##
## This is the only script that knows them all, and no other script names it.

## What the editor shows, and what the scene plays when it is run alone. Opened from code, the
## scene plays whatever [member grid] holds.
@export var scenario: String = "standard":
	set(id):
		scenario = id
		_redraw_preview()
## The seed of [member scenario]. A blank one is random.
@export var scenario_seed: String = "1":
	set(text):
		scenario_seed = text
		_redraw_preview()

@export_group("First view", "framed_")
## How much sky the camera shows at first.
@export_range(0.0, 600.0) var framed_sky: float = 150.0
## How much the camera shows at first on either side of what is built.
@export_range(0.0, 320.0) var framed_margin: float = 16.0

var _framed_vault: Array = []
var _preview: VaultPreview

@onready var builder: Builder = %Builder
@onready var camera: VaultCamera = %Camera
@onready var staffer: Staffer = %Staffer
@onready var hud: Hud = %Hud
@onready var view: VaultView = %View
@onready var guide: Guide = %Guide
@onready var ruins: RuinsHost = %RuinsHost
@onready var terminal: TerminalHost = %TerminalHost
@onready var headquarters: CampaignScreen = %Campaign
@onready var _follower: SelectionFollower = %Follower
@onready var _chronicler: Chronicler = %Chronicler
@onready var _roster: Roster = %Roster
@onready var _life: LifeScreen = %Life
@onready var _graphs: Graphs = %Graphs
@onready var _power_order: PowerOrder = %PowerOrder
@onready var _reference: Reference = %Reference
@onready var _decision: DecisionScreen = %Decision
@onready var _surface: SurfaceScreen = %Expeditions
@onready var _report: ExpeditionReport = %Report
@onready var _pause: PauseMenu = %PauseMenu
@onready var _defeat: DefeatScreen = %Defeat
@onready var _ending: EndingScreen = %Ending
@onready var _opening: CameraSequence = %Opening
@onready var _finale: CameraSequence = %Finale
@onready var _new_act: ActScreen = %NewAct
@onready var _set_aside: SetAsideScreen = %SetAside


func _ready() -> void:
	if Engine.is_editor_hint():
		_preview = VaultPreview.new()
		_preview.covered = [view, hud]
		add_child(_preview, false, INTERNAL_MODE_BACK)
		_redraw_preview()
		return
	# After the clock, so that slow work can keep out of a frame that has news.
	process_priority = 1
	if _is_launched() and grid.start(scenario, "", scenario_seed):
		push_error("The scenario `%s` cannot start: %s" % [scenario, grid.last_error])
	add_to_group(SaveManagerService.PERSIST_GROUP)
	SaveManager.begin_session(scene_file_path)
	SaveManager.recovered.connect(hud.tell_of_backup)
	SaveManager.autosave_failed.connect(_report_autosave)
	SaveManager.loaded.connect(_on_loaded)
	SaveManager.reloaded.connect(_on_reloaded)
	# Deferred, so that it opens over whatever the load brings up.
	SaveManager.set_aside.connect(_on_set_aside, CONNECT_DEFERRED)
	SaveManager.forked.connect(hud.tell_of_fork)
	view.limits_changed.connect(_frame_vault)
	clock.run(grid)
	view.show_vault(grid, clock)
	if is_new:
		_chronicler.follow(grid)
	SaveManager.loaded.connect(_chronicler.follow.bind(grid).unbind(1))
	# After the view, which must have heard of a win before the finale asks how tall the Spire is.
	grid.happened.connect(_on_happened)
	view.overlay.show_vault(grid, overlay, view.world.frame)
	cursor.attach(grid)
	selection.attach(grid)
	assignments.attach(grid)
	_follower.attach(self)
	builder.attach(self)
	staffer.attach(self)
	hud.show_game(self)
	guide.attach(self)
	ruins.attach(self)
	terminal.attach(self)
	_pause.session = self
	_connect_screens()
	if EngineDebugger.is_active():
		var link: GDScript = load("res://godot/scripts/game/editor_link.gd")
		var receiver: Node = link.new()
		add_child(receiver)
	for reference: Reference in [_reference, _pause.reference]:
		reference.grid = grid
		reference.guide_requested.connect(guide.start)
		reference.closed.connect(guide.finish.bind("learn"))
	_frame_vault()
	if is_new:
		_autosave.call_deferred()
	if wants_opening and campaign.is_on():
		Sounds.play_interlude("opening")
		_opening.play(Shots.site_opening(grid, view.site()) if view.site() else Shots.opening(grid))
	else:
		_begin_play()


func _process(_delta: float) -> void:
	if not Engine.is_editor_hint():
		SlowWork.step()


func _unhandled_key_input(event: InputEvent) -> void:
	if not OS.is_debug_build() or not event.is_action_pressed("reload_data"):
		return
	if SaveManager.reload_data():
		_tell_of_reload(tr("The data was not reloaded: %s") % SaveManager.last_error)
	else:
		Mods.apply()


func _validate_property(property: Dictionary) -> void:
	if _preview and property["name"] == "scenario":
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(_preview.scenarios)


func _get_configuration_warnings() -> PackedStringArray:
	return [_preview.mistake] if _preview and _preview.mistake else []


func show_roster() -> void:
	_roster.show_vault(grid)


func show_life(dweller: int) -> void:
	_life.show_dweller(grid, dweller)


func show_graphs() -> void:
	_graphs.show_vault(grid)


func show_power_order() -> void:
	_power_order.show_vault(grid)


## [param page] is as for [method CampaignScreen.show_vault].
func show_headquarters(page: String = "") -> void:
	headquarters.show_vault(grid, page)


## [param location] is as for [method SurfaceScreen.show_vault].
func show_surface(location: String = "") -> void:
	_surface.show_vault(grid, location)


## [param entry] is the number of an expedition's report in the journal.
func show_report(entry: int) -> void:
	_report.show_entry(grid, entry)


## Opens the decision that waits, if there is one.
func show_decision() -> void:
	_decision.show_vault(grid)


## Opens at the kind of room that is chosen or selected, if there is one.
func show_reference() -> void:
	if selection.kind():
		_reference.open_at("rooms/" + selection.kind())
	else:
		_reference.open()


## Tells the story of a vault that has won, as soon as no other screen is open.
func show_ending() -> void:
	if not is_inside_tree() or _ending.visible:
		return
	var open: Overlay = get_tree().get_first_node_in_group(Overlay.OPEN_GROUP)
	if not open:
		_ending.show_vault(grid)
	elif not open.closed.is_connected(show_ending):
		open.closed.connect(show_ending, CONNECT_ONE_SHOT | CONNECT_DEFERRED)


## Whether the day's autosave is waiting for a quiet frame.
func is_autosave_due() -> bool:
	return SlowWork.has(_begin_autosave)


## [SaveManagerService] saves and restores this itself, beside the nodes' data.
func saved_vault() -> VaultGrid:
	return grid


func save_data() -> Dictionary:
	return {}


func load_data(_data: Dictionary) -> void:
	pass


func _connect_screens() -> void:
	headquarters_requested.connect(show_headquarters)
	surface_requested.connect(show_surface)
	report_requested.connect(show_report)
	decision_requested.connect(show_decision)
	roster_requested.connect(show_roster)
	life_requested.connect(show_life)
	graphs_requested.connect(show_graphs)
	power_order_requested.connect(show_power_order)
	reference_requested.connect(show_reference)
	terminal_requested.connect(terminal.open_at)
	pause_requested.connect(_pause.open)
	_opening.finished.connect(_begin_play)
	_finale.finished.connect(show_ending)
	assignments.refused.connect(refused.emit)
	hud.hints_refreshed.connect(builder.show_aim)
	hud.card.visibility_changed.connect(func() -> void: camera.has_panel = hud.card.visible)
	hud.card.hides_site = builder.is_seeking_under
	camera.cards = hud.cards()
	view.keep_clear_of(hud.cards(), hud.card)
	hud.banner.appeared.connect(_follower.uncover_selection)
	ruins.traveller_released.connect(hud.tell_of_traveller)
	ruins.opened.connect(hud.focus.leave)
	terminal.opened.connect(hud.focus.leave)


func _begin_play() -> void:
	Sounds.play_music("vault")
	if is_guided:
		guide.start()
	if is_new:
		_show_cursor_unless_mouse()


func _show_new_act() -> void:
	_new_act.show_vault(grid)


func _play_finale() -> void:
	SlowWork.cancel(_show_new_act)
	var screens: Array[Node] = get_tree().get_nodes_in_group(Overlay.OPEN_GROUP)
	screens.reverse()
	for screen: Overlay in screens:
		screen.close()
	hud.focus.leave()
	selection.choose_tool(Selection.NO_TOOL)
	if view.site():
		_finale.play(Shots.site_finale(grid, view.site()))
	else:
		_finale.play(Shots.finale(grid, WorldFrame.GROUND - view.limits().position.y))


## Whether the engine was started on this scene, as by F6. Only then does the scene become ready
## before the root does.
func _is_launched() -> bool:
	var tree: SceneTree = get_tree()
	return tree.current_scene == self and not tree.root.is_node_ready() and not tree.get_script()


func _redraw_preview() -> void:
	if _preview:
		_preview.show_scenario(scenario, scenario_seed)


# Not in `load_data()`, which a save with no nodes, like those of `gworld simulate`, never calls.
func _on_loaded(_slot: int) -> void:
	# An earlier listener may have changed the scene already.
	if not is_inside_tree():
		return
	SlowWork.cancel(_show_new_act)
	SlowWork.cancel(_begin_autosave)
	_opening.close()
	_finale.close()
	# A loaded game starts with time stopped, so that the player can look around.
	clock.speed_level = 0
	_show_cursor_unless_mouse()
	terminal.start_over()
	ruins.start_over()
	if time.is_lost():
		_defeat.explain(grid)
	elif not ruins.is_steering():
		show_decision()
	var act: ActReport = Reports.act(grid)
	if act and act.is_welcomed and not time.is_lost():
		_new_act.show_vault(grid, true)
		guide.welcome()


func _on_set_aside(things: Array[Dictionary], original: String) -> void:
	if is_inside_tree():
		_set_aside.tell(things, original)


func _on_reloaded() -> void:
	_on_loaded(0)
	_tell_of_reload(tr("The data has been reloaded."))


func _tell_of_reload(text: String) -> void:
	for mod: ModReport in Mods.left_out().slice(0, 2):
		for mistake: MistakeReport in mod.mistakes.slice(0, 1):
			text += "\n" + tr("A mod is left out: %s") % ModText.cut(mistake.text, 200)
	hud.tell(text)


func _show_cursor_unless_mouse() -> void:
	if is_inside_tree() and not Devices.is_mouse():
		cursor.summon()


## Points the camera at what is built, the door and its queue, once for each vault. A save's own
## camera position is restored afterwards.
func _frame_vault() -> void:
	var about: AboutReport = Reports.about(grid)
	var vault: Array = [grid.size().x, about.id if about else ""]
	if vault == _framed_vault:
		camera.keep_to(view.limits())
		return
	_framed_vault = vault
	var shown: Rect2 = Cells.rect_of(cursor.door() + Vector2i.LEFT * 2, 5)
	for room: RoomReport in Reports.rooms(grid):
		shown = shown.merge(Cells.rect_of_room(room))
	shown = shown.expand(Vector2(shown.position.x, WorldFrame.GROUND - framed_sky))
	camera.frame(view.limits(), shown.grow_individual(framed_margin, 0.0, framed_margin, 0.0))


func _on_happened(fields: Dictionary) -> void:
	SlowWork.mark_busy()
	var type: String = VaultEvent.type_of(fields)
	if type in GameClock.NEWS:
		clock.react(GameClock.NEWS[type])
	match type:
		VaultEvent.NEW_DAY:
			SlowWork.add_first(_begin_autosave)
		# At the founding, the opening takes the card's place.
		VaultEvent.ACT_BEGAN when Reports.act(grid).number > 1:
			clock.react("on_milestone")
			SlowWork.add_first(_show_new_act)
		VaultEvent.WON:
			_autosave()
			_play_finale()
		VaultEvent.LOST:
			SlowWork.cancel(_show_new_act)
			_new_act.close()
			_defeat.explain(grid)


func _autosave() -> void:
	_report_autosave(SaveManager.autosave())


func _begin_autosave() -> void:
	_report_autosave(SaveManager.begin_autosave())


func _report_chronicle(code: String) -> void:
	hud.tell("%s. %s" % [tr("Could not write the chronicle"), Phrases.failure(code)])


func _report_autosave(code: String) -> void:
	if code not in ["", "loading", "game_over", "no_session"]:
		hud.tell("%s. %s" % [tr("Could not autosave"), Phrases.failure(code)])
