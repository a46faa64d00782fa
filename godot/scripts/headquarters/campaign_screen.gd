class_name CampaignScreen
extends Overlay
## Headquarters: the pages on which the campaign is run, from its goals to its memorial.
##
## Each tab shows the [HeadquartersPage] that has the same index under [code]Pages[/code].

## The player wants to see that cell. The screen has closed.
signal cell_chosen(cell: Vector2i)
## The player wants to read the ending again. The screen has closed.
signal ending_requested

## On a narrower screen the tabs have no room for their icons.
@export var tab_icons_from: float = 1140.0
## How much of a page is seen while the next one is being written.
@export_range(0.05, 1.0) var leaving_opacity: float = 0.35

var _grid: VaultGrid
var _pages: Array[HeadquartersPage] = []

@onready var _tabs: TabBar = %Tabs
@onready var _stocks: StockStrip = %Stocks


func _ready() -> void:
	_pages.assign(%Pages.get_children())
	for page: HeadquartersPage in _pages:
		page.cell_chosen.connect(func(cell: Vector2i) -> void: _leave(cell_chosen.emit.bind(cell)))
		page.ending_requested.connect(_leave.bind(ending_requested.emit))
		page.switch_thrown.connect(_leave.bind(_throw_switch))
		page.page_requested.connect(_follow)
		closed.connect(func() -> void: _put_away(page))
	pacer.view_filled.connect(_uncover_page)
	resized.connect(_fit_tabs)
	_fit_tabs()
	if Sample.is_wanted_by(self):
		show_vault(Sample.campaign_vault())


func _input(event: InputEvent) -> void:
	super(event)
	if not is_visible_in_tree() or focus_behavior_recursive == FOCUS_BEHAVIOR_DISABLED:
		return
	var turn: int = DeviceService.tab_step_of(event)
	if turn and _grid:
		get_viewport().set_input_as_handled()
		var ids: PackedStringArray = page_ids()
		turn_to(ids[posmod(ids.find(page_id()) + turn, ids.size())])


## [param page] is one of [method page_ids], or blank for the last one. If this vault lacks the
## page, its first page opens.
func show_vault(grid: VaultGrid, page: String = "") -> void:
	if _grid:
		_grid.changed.disconnect(_on_changed)
	_grid = grid
	_grid.changed.connect(_on_changed)
	var ids: PackedStringArray = page_ids()
	var wanted: String = page if page else page_id()
	_tabs.set_block_signals(true)
	for tab: int in _pages.size():
		_tabs.set_tab_hidden(tab, _pages[tab].id() not in ids)
		if _pages[tab].title_in(grid):
			_tabs.set_tab_title(tab, _pages[tab].title_in(grid))
	_tabs.set_block_signals(false)
	_fit_tabs()
	if not is_in_group(OPEN_GROUP):
		pacer.start()
		open()
	turn_to(wanted if wanted in ids else ids[0])


## The ids of the current vault's pages, or of all pages if no vault has been shown yet.
func page_ids() -> PackedStringArray:
	var ids: PackedStringArray = []
	for page: HeadquartersPage in _pages:
		if not _grid or page.is_in(_grid):
			ids.append(page.id())
	return ids


## The page that is shown, or was last.
func page_id() -> String:
	return _pages[_tabs.current_tab].id()


func turn_to(id: String) -> void:
	_tabs.set_block_signals(true)
	_tabs.current_tab = _pages.find_custom(
		func(page: HeadquartersPage) -> bool: return page.id() == id
	)
	_tabs.set_block_signals(false)
	_show_page()


func _show_page() -> void:
	if not _grid:
		return
	_tabs.grab_focus(Devices.is_mouse())
	var shown: HeadquartersPage = _pages[_tabs.current_tab]
	pacer.start()
	# The page before stays in view, faint and out of use, until this one is fit to be seen.
	for page: HeadquartersPage in _pages:
		if page == shown or page.modulate.a == 0.0:
			_put_away(page)
		page.modulate.a = 0.0 if page == shown else leaving_opacity
		page.mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	shown.show()
	if not pacer.is_pacing():
		_uncover_page()
	pacer.add(_stocks.show_stocks.bind(_grid))
	shown.show_vault(_grid, pacer)


func _uncover_page() -> void:
	for page: HeadquartersPage in _pages:
		page.modulate.a = 1.0
		page.mouse_behavior_recursive = MOUSE_BEHAVIOR_INHERITED
		if page.get_index() != _tabs.current_tab:
			_put_away(page)


func _put_away(page: HeadquartersPage) -> void:
	page.hide()
	page.put_away()


func _on_changed() -> void:
	if visible:
		_pages[_tabs.current_tab].refresh()
		_stocks.show_stocks(_grid)


# Left to the engine, moving down from the wide tab bar would land in the middle of the page.
func _on_tabs_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_down", true):
		var stops: Array[Control] = _pages[_tabs.current_tab].stops()
		if stops:
			_tabs.accept_event()
			stops[0].grab_focus()


func _follow(id: String, subject: Variant) -> void:
	if id in page_ids():
		turn_to(id)
		pacer.finish()
		_pages[_tabs.current_tab].point_at(subject)


func _leave(tell: Callable) -> void:
	close()
	tell.call()


# The screen closes first, so that the player sees what the switch does.
func _throw_switch() -> void:
	_grid.apply_command(Command.throw_switch())


func _fit_tabs() -> void:
	for tab: int in _pages.size():
		var icon: Texture2D = _pages[tab].icon_in(_grid) if _grid else _pages[tab].icon
		_tabs.set_tab_icon(tab, icon if size.x >= tab_icons_from else null)
