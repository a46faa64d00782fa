class_name DefeatScreen
extends Overlay
## Shows why the vault was lost and who died. It offers a save from before the trouble, and each
## act's start.

@export_file("*.tscn") var main_menu_scene: String
## The picture shrinks to leave this much of the screen's height to the rest.
@export var text_height: float = 408.0
## The widest that the picture gets.
@export var picture_width: float = 772.0
## The picture's width over its height.
@export var picture_aspect: float = 2.5

var _offered_autosave: String = ""

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _title: Label = %Title
@onready var _picture: StoryPicture = %Picture
@onready var _pane: ReadingPane = %Pane
@onready var _memorial: Control = %Memorial
@onready var _dead: Label = %Dead
@onready var _story: Label = %Story
@onready var _return: Button = %Return
@onready var _acts: Container = %Acts
@onready var _load: Button = %Load
@onready var _dialog: Dialog = %Dialog


func _ready() -> void:
	resized.connect(_fit_picture)
	_fit_picture()
	if Sample.is_wanted_by(self):
		explain(Sample.lost_vault())


func explain(grid: VaultGrid) -> void:
	var time: VaultClock = VaultClock.of(grid)
	var toll: TollReport = Reports.toll(grid)
	var began: int = time.tick()
	if toll.is_deposed:
		_title.text = tr("You have been deposed")
		_story.text = _tell_of_deposal(grid, toll.demand)
		began -= roundi(_hours_of_demands(grid) * time.ticks_per_day() / 24.0)
	elif toll.has_failed:
		_title.text = tr("The goal was missed")
		_story.text = _tell_of_failure(grid)
		# A goal is seldom missed on its last day alone.
		began = roundi(began / 2.0)
	else:
		_title.text = tr("Nobody is left in the vault")
		_story.text = _tell_of_deaths(grid, toll)
		for since: MomentReport in toll.ran_out.values():
			began = mini(began, since.tick)
	_picture.show_scene(DefeatPicture.compose.bind(grid), [toll])
	_name_the_dead(grid)
	_pane.scroll_vertical = 0
	_offer_autosave(Reports.about(grid).id, began - time.ticks_per_day())
	_offer_acts(grid)
	first_focus = _return if _return.visible else _load
	pacer.start()
	open()


func _fit_picture() -> void:
	Sizing.fit_height(_picture, minf(size.y - text_height, picture_width / picture_aspect))
	Sizing.fit_width(_picture, _picture.custom_minimum_size.y * picture_aspect)


func _name_the_dead(grid: VaultGrid) -> void:
	var names: PackedStringArray = []
	for grave: GraveReport in Reports.memorial(grid):
		# A line ends between two people, and not inside a name.
		names.append(Phrases.local(grave.death.name).replace(" ", "\u00a0"))
	_dead.text = ", ".join(names)
	_memorial.visible = not names.is_empty()


func _tell_of_failure(grid: VaultGrid) -> String:
	var terms: TermsReport = Reports.terms(grid)
	var lines: PackedStringArray = [
		tr("%s, day %d") % [Phrases.local(Reports.about(grid).name), Reports.date(grid).day], ""
	]
	lines.append_array(TermsText.summary(grid))
	var missed: PackedStringArray = []
	for need: NeedReport in terms.win:
		if not need.is_met:
			missed.append("%s  %s" % [TermsText.subject(grid, need), TermsText.figure(need)])
	if missed:
		lines.append_array(PackedStringArray(["", tr("What fell short:")]) + missed)
	return "\n".join(lines)


## [param demand] is null if it has been removed from the data.
func _tell_of_deposal(grid: VaultGrid, demand: DemandReport) -> String:
	var summary: String = tr("%s goes on without you. You ran it until day %d.")
	var lines: PackedStringArray = [
		summary % [Phrases.local(Reports.about(grid).name), Reports.date(grid).day]
	]
	if demand:
		var missed: String = LawText.demand_end(grid, demand.id, false)
		lines.append("%s:\n%s" % [missed, Phrases.local(demand.text)])
	return "\n\n".join(lines)


## The hours since the dwellers made the first of the demands that were missed in a row.
func _hours_of_demands(grid: VaultGrid) -> int:
	var rules: CharterRulesData = Reports.data(grid).charter.rules
	var now: DateReport = Reports.date(grid)
	var deadlines: Array[DateReport] = []
	for entry: JournalEntryReport in Reports.journal(grid):
		if entry.type == JournalEntryReport.DEMAND and not entry.is_met:
			deadlines.append(entry.date)
	var first: DateReport = (
		deadlines[maxi(deadlines.size() - rules.misses, 0)] if deadlines else now
	)
	return (now.day - first.day) * 24 + now.hour - first.hour + rules.demand_hours


func _tell_of_deaths(grid: VaultGrid, toll: TollReport) -> String:
	var about: AboutReport = Reports.about(grid)
	var rules: RulesData = Reports.data(grid).rules
	var summary: String = tr("%s stood until day %d. Its largest population was %d.")
	var lines: PackedStringArray = [
		summary % [Phrases.local(about.name), Reports.date(grid).day, toll.peak], ""
	]
	for resource: String in toll.ran_out:
		var since: MomentReport = toll.ran_out[resource]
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
	for one: ExposureReport in toll.exposure:
		lines.append(_deaths_line(Names.exposure(grid, one.field, one.is_too_high), one.deaths))
	if toll.illness > 0:
		lines.append(_deaths_line(tr("Illness"), toll.illness))
	if toll.fallen > 0:
		lines.append(_deaths_line(tr("Incidents"), toll.fallen))
	if toll.in_ruins > 0:
		lines.append(_deaths_line(tr("Expeditions"), toll.in_ruins))
	return "\n".join(lines)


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


## Offers the most recently written start of each act that this game has reached.
func _offer_acts(grid: VaultGrid) -> void:
	for old: Node in _acts.get_children():
		old.free()
	var starts: Dictionary[int, String] = {}
	for autosave: String in _saves.autosaves_of(Reports.about(grid).id):
		var info: AutosaveReport = SaveReports.autosave_info(_saves, autosave)
		if info.has_act and info.vault and info.act not in starts:
			starts[info.act] = autosave
	var reached: ActReport = Reports.act(grid)
	for number: int in range(reached.number if reached else 0, 0, -1):
		if number in starts:
			var id: String = ActText.ids(grid)[number - 1]
			var title: String = Phrases.local(Reports.data(grid).acts[id].name)
			var button: Button = Button.new()
			button.name = "Act%d" % number
			button.text = tr("Back to the start of Act %s: %s") % [Phrases.roman(number), title]
			button.theme_type_variation = &"SmallButton"
			button.pressed.connect(_go_back_to.bind(starts[number]))
			_acts.add_child(button)
	_acts.visible = _acts.get_child_count() > 0


func _on_return_pressed() -> void:
	_go_back_to(_offered_autosave)


func _go_back_to(autosave: String) -> void:
	var info: SaveReport = SaveReports.autosave_info(_saves, autosave)
	SaveLoader.load_save(info, _saves.load_autosave.bind(autosave), _dialog)


func _on_main_menu_pressed() -> void:
	get_tree().change_scene_to_file(main_menu_scene)
