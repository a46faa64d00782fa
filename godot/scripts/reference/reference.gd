class_name Reference
extends Overlay
## The in-game reference: a tab for each [Chapter], the list of its pages, and the chosen page.
##
## During a search, the list has the pages that were found, from every chapter.

signal guide_requested

## The running vault. Without one, the data is read afresh and the guide is not offered.
var grid: VaultGrid

var _data: VaultGrid
## The pages of each tab.
var _chapters: Array[Array] = []
var _listed: Array = []
var _shown: String = ""

@onready var _tabs: TabBar = %Chapters
@onready var _search: LineEdit = %Search
@onready var _topics: ItemList = %Topics
@onready var _view: ArticleView = %Article
@onready var _guide: Button = %StartGuide


func _ready() -> void:
	# The list has no size yet when the first page is chosen.
	_topics.resized.connect(_topics.ensure_current_is_visible)
	closed.connect(_view.clear)
	# Only when the scene is run alone.
	if visible:
		open()


func _input(event: InputEvent) -> void:
	super(event)
	if not is_visible_in_tree() or focus_behavior_recursive == FOCUS_BEHAVIOR_DISABLED:
		return
	var turn: int = DeviceService.tab_step_of(event)
	if turn:
		get_viewport().set_input_as_handled()
		_tabs.current_tab = posmod(_tabs.current_tab + turn, _tabs.tab_count)


func _unhandled_input(event: InputEvent) -> void:
	if (
		is_visible_in_tree()
		and event.is_action_pressed("help")
		and not event.is_action("ui_accept")
	):
		get_viewport().set_input_as_handled()
		close()
	else:
		super(event)


## Opens at the page that was read last.
func open() -> void:
	open_at(_shown)


## [param id] is an [member Article.id].
func open_at(id: String) -> void:
	_data = grid if grid else VaultGrid.new()
	_guide.visible = grid and not Reports.about(grid).is_free
	var kinds: Array[GDScript] = [
		RoomsChapter,
		ResourcesChapter,
		SkillsChapter,
		TraitsChapter,
		DepositsChapter,
		FieldsChapter,
		RulesChapter,
		CampaignChapter,
		ControlsChapter,
	]
	_chapters.assign(kinds.map(func(_kind: GDScript) -> Array: return []))
	# The page is most likely in this chapter, so the screen need not wait for the others.
	var likely: int = _tabs.current_tab if id == _shown else 0
	pacer.start()
	pacer.add(_write_chapter.bind(likely, kinds[likely]))
	pacer.add(_show_first.bind(id, kinds))
	super.open()


## The pages that have been written so far.
func ids() -> PackedStringArray:
	var found: PackedStringArray = []
	for chapter: Array in _chapters:
		for article: Article in chapter:
			found.append(article.id)
	return found


func turn_to(id: String) -> void:
	pacer.finish()
	_list_around(id)


func _write_chapter(tab: int, kind: GDScript) -> void:
	var chapter: Chapter = kind.new(_data)
	_chapters[tab] = chapter.articles(pacer)
	pacer.add(func() -> void: _tabs.set_tab_disabled(tab, _chapters[tab].is_empty()))


func _show_first(id: String, kinds: Array[GDScript]) -> void:
	var is_written: bool = id in ids() or (not id and not _chapters[0].is_empty())
	var add: Callable = pacer.add_last if is_written else pacer.add
	for tab: int in kinds.size():
		if _chapters[tab].is_empty():
			add.call(_write_chapter.bind(tab, kinds[tab]))
	pacer.add(func() -> void: _list_around(id if id in ids() else ids()[0]))


func _list_around(id: String) -> void:
	for tab: int in _chapters.size():
		var index: int = _chapters[tab].find_custom(func(one: Article) -> bool: return one.id == id)
		if index >= 0:
			_search.text = ""
			_list(_chapters[tab], index)


func _list_chapter() -> void:
	var tab: int = _tabs.current_tab
	pacer.finish()
	_search.text = ""
	_list(_chapters[tab])


func _list(articles: Array, chosen: int = 0) -> void:
	_listed = articles
	_topics.clear()
	for article: Article in articles:
		_topics.add_item(article.title, article.icon)
	if articles:
		_topics.select(chosen)
		_topics.ensure_current_is_visible()
		_write_topic(chosen)


func _show_topic(index: int) -> void:
	pacer.finish()
	_write_topic(index)


func _write_topic(index: int) -> void:
	var article: Article = _listed[index]
	_shown = article.id
	_tabs.set_block_signals(true)
	_tabs.current_tab = _chapters.find_custom(func(pages: Array) -> bool: return article in pages)
	_tabs.set_block_signals(false)
	_view.show_article(article, _data, Search.new(_search.text), pacer)


func _on_search_changed(typed: String) -> void:
	pacer.finish()
	var search: Search = Search.new(typed)
	if search.is_blank():
		var chapter: Array = _chapters[_tabs.current_tab]
		var is_shown: Callable = func(one: Article) -> bool: return one.id == _shown
		_list(chapter, maxi(chapter.find_custom(is_shown), 0))
		return
	var by_title: Array[Article] = []
	var by_text: Array[Article] = []
	for chapter: Array in _chapters:
		for article: Article in chapter:
			if search.finds(article.title):
				by_title.append(article)
			elif search.finds(article.text()):
				by_text.append(article)
	_list(by_title + by_text)
	if _listed.is_empty():
		var notice: Article = Article.new("", tr("Nothing was found"), Looks.ui_icon("help"))
		notice.lead = tr("Try fewer words, or only the start of a word.")
		_view.show_article(notice, _data, search, pacer)


# The engine tells of no change if the tab is that of the page that was found.
func _on_tab_clicked() -> void:
	if _search.text:
		_list_chapter()


func _on_link_followed(id: String) -> void:
	# It comes at the end of the frame, by when a later key may have closed this.
	if not visible:
		return
	_topics.grab_focus(Devices.is_mouse())
	turn_to(id)


func _on_guide_pressed() -> void:
	close()
	guide_requested.emit()
