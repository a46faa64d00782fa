class_name JournalPage
extends PagedPage
## What has happened, the newest first, with links between each cause and what it led to.

## Number → entry, the newest first.
var _entries: Dictionary[int, JournalEntryReport] = {}
## Number → the entries that it led to, the oldest first.
var _sequels: Dictionary[int, Array] = {}
var _heads: Dictionary[int, InfoRow] = {}
## The entry that a link led to.
var _marked: int = -1
## Number → all that the entry says. It is filled by the first search, and not on opening.
var _texts: Dictionary[int, String] = {}

@onready var _filter: CheckButton = %OnlyDecisions
@onready var _search: LineEdit = %Search


## [param subject] is an entry's number.
func point_at(subject: Variant) -> void:
	_marked = subject
	if _marked not in _listed():
		_filter.set_pressed_no_signal(false)
		_search.text = ""
	_page = floori(float(_listed().find(_marked)) / page_size)
	refresh()
	_go_to(_heads[_marked])


func _start() -> void:
	super()
	_marked = -1
	_search.text = ""
	_texts.clear()


func _write() -> void:
	_read()
	var listed: Array = _listed()
	var feed: RowWriter = _writer("Entries")
	_heads.clear()
	for number: int in _write_pager(listed):
		feed.part(_write_entry.bind(number))
	if listed.is_empty() and Search.new(_search.text).is_blank():
		var promise: String = tr("Decisions, discoveries and troubles will be recorded here.")
		feed.notice(icon, tr("Nothing has been written here yet."), promise)
	elif listed.is_empty():
		var advice: String = tr("Try fewer words, or only the start of a word.")
		feed.notice(icon, tr("Nothing was found"), advice)
	if _page < _last_page(listed):
		feed.part(_write_way_on)


func _write_way_on(feed: RowWriter) -> void:
	feed.buttons().button(tr("Older"), null, _read_on)


func _read() -> void:
	var journal: Array[JournalEntryReport] = Reports.journal(_grid)
	_entries.clear()
	_sequels.clear()
	journal.reverse()
	for entry: JournalEntryReport in journal:
		_entries[entry.number] = entry
		if entry.has_cause:
			_sequels[entry.cause] = [entry] + _sequels.get(entry.cause, [])


func _listed() -> Array:
	var search: Search = Search.new(_search.text)
	var is_listed: Callable = func(number: int) -> bool:
		if _filter.button_pressed and _entries[number].type != JournalEntryReport.DECISION:
			return false
		return search.is_blank() or search.finds(_text_of(number))
	return _entries.keys().filter(is_listed)


func _text_of(number: int) -> String:
	if number not in _texts:
		_texts[number] = JournalText.whole(_grid, _entries[number])
	return _texts[number]


func _write_entry(feed: RowWriter, number: int) -> void:
	var entry: JournalEntryReport = _entries[number]
	var picture: Texture2D = null
	if entry.type == JournalEntryReport.ENDING:
		picture = Looks.icon("endings", entry.ending)
	var card: RowWriter = feed.card(
		accent_color if number == _marked else Color.TRANSPARENT, picture
	)
	var head: InfoRow = card.row(JournalText.title(_grid, entry), Phrases.date(entry.date))
	head.with_icon(JournalText.icon(_grid, entry)).with_note(JournalText.verdict(entry)).as_stop()
	head.styled(
		&"CardTitle" if entry.type == JournalEntryReport.DECISION else &"EntryValue", &"SmallLabel"
	)
	_heads[number] = head
	var story: StoryPicture = Card.holding(head).story
	story.visible = entry.type == JournalEntryReport.DECISION
	if story.visible:
		story.show_story(_grid, entry.event, entry.picture, entry.cast)
	# A full journal forgets its oldest entries, so a cause may be gone.
	var cause: JournalEntryReport = _entries.get(entry.cause) if entry.has_cause else null
	if cause:
		_write_link(card, JournalText.because(_grid, cause), cause)
	var told: String = JournalText.story(_grid, entry)
	if told:
		card.note(told)
	if entry.type == JournalEntryReport.DECISION:
		var answer: InfoRow = card.row(JournalText.answer(entry)).as_stop()
		answer.styled(&"WarningRow" if entry.by_default else &"NameLabel")
		answer.with_note(Phrases.local(entry.result), &"RowLabel")
	card.effects(JournalText.effects(_grid, entry), 440.0)
	if entry.type == JournalEntryReport.EXPEDITION and entry.is_first_win:
		card.note(tr("For the first win"))
		card.effects(ExpeditionText.reward(_grid, entry.place), 440.0)
	for sequel: JournalEntryReport in _sequels.get(number, []):
		var parts: Array = [JournalText.title(_grid, sequel), sequel.date.day]
		_write_link(card, tr("Led to: %s, day %d") % parts, sequel)


func _write_link(card: RowWriter, text: String, entry: JournalEntryReport) -> void:
	card.row(text).with_icon(JournalText.icon(_grid, entry)).as_link(point_at.bind(entry.number))


func _read_on() -> void:
	_filter.grab_focus(true)
	_turn_to(_page + 1)
	var head: InfoRow = _heads.values()[0]
	_go_to(head)


func _on_filter_changed() -> void:
	_turn_to(0)
