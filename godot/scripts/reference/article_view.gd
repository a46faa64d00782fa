class_name ArticleView
extends ScrollContainer
## Shows an [Article]: its heading, its picture, and its blocks in one or two columns.

signal link_followed(id: String)

## The theme type variations of a value, by the sign of [member Article.Row.tone].
const VALUE_STYLES: Array[StringName] = [&"EntryLoss", &"EntryValue", &"EntryGain"]

@export var block_scene: PackedScene
## Where the focus goes from the page's left edge.
@export var index: Control
## Narrower than this, the page has one column.
@export var two_columns_from: float = 640.0

var _grid: VaultGrid
var _search: Search
var _pacer: Pacer
var _has_mark: bool = false

@onready var _icon: TextureRect = %Icon
@onready var _title: Label = %Subject
@onready var _lead: Label = %Lead
@onready var _preview: RoomPreview = %Preview
@onready var _columns: BoxContainer = %Columns


func _ready() -> void:
	resized.connect(func() -> void: _columns.vertical = size.x < two_columns_from)
	# The heading takes no focus, so this is how a d-pad gets back to it.
	index.focus_entered.connect(set_v_scroll.bind(0))


## The rows that have a word of [param search] are marked, and the first is scrolled to.
func show_article(article: Article, grid: VaultGrid, search: Search, pacer: Pacer) -> void:
	_grid = grid
	_pacer = pacer
	_search = search
	_has_mark = false
	_icon.texture = article.icon
	_title.text = article.title
	_lead.text = article.lead
	_lead.visible = article.lead != ""
	_preview.show_kind(article.kind, grid, pacer)
	_fill_columns(article.blocks.filter(func(one: Article.Block) -> bool: return len(one.rows) > 0))
	scroll_vertical = 0


## Frees the blocks, which would otherwise be drawn again as the reference next opens.
func clear() -> void:
	for column: Node in _columns.get_children():
		for old: Control in column.get_children():
			old.hide()
			old.queue_free()


## Keeps the blocks in order, and breaks the column where the two come out most even.
func _fill_columns(blocks: Array) -> void:
	for column: Node in _columns.get_children():
		for old: Node in column.get_children():
			column.remove_child(old)
			old.queue_free()
	var left_over: float = 0.0
	for block: Article.Block in blocks:
		left_over += _lines_of(block) / 2.0
	for block: Article.Block in blocks:
		var is_left: bool = block == blocks[0] or left_over >= _lines_of(block) / 2.0
		left_over -= _lines_of(block)
		_pacer.add(_add_block.bind(block, is_left))
	_pacer.add_last(_chain)


func _lines_of(block: Article.Block) -> float:
	return block.rows.size() + 2.0


func _add_block(block: Article.Block, is_left: bool) -> void:
	var card: Control = block_scene.instantiate()
	var heading: Label = card.get_node("%Heading")
	var box: Control = card.get_node("%Rows")
	var writer: RowWriter = RowWriter.new(_grid, box, RowWriter.Layout.ARTICLE, _pacer)
	heading.text = block.title
	_columns.get_child(0 if is_left else 1).add_child(card)
	_mark_if_found(heading, block.title)
	for row: Article.Row in block.rows:
		writer.part(_add_row.bind(row, is_left))
	writer.finish()


func _add_row(writer: RowWriter, row: Article.Row, is_left: bool) -> void:
	var line: InfoRow = writer.row(row.label, row.value).with_icon(row.icon).as_stop()
	var style: StringName = line.note_style if row.is_note else line.text_style
	line.styled(style, VALUE_STYLES[int(signf(row.tone)) + 1])
	_mark_if_found(line, "%s\n%s" % [row.label, row.value])
	if row.link:
		line.as_link(_follow.bind(row.link))
	if is_left:
		line.focus_neighbor_left = index.get_path()


func _mark_if_found(line: Control, text: String) -> void:
	if not _search.touches(text):
		return
	line.draw.connect(_draw_mark.bind(line))
	if not _has_mark:
		# Wrapped text takes a few frames to find its place.
		var whole: Control = line.owner if line is Label else line
		line.create_tween().tween_callback(ensure_control_visible.bind(whole)).set_delay(0.1)
	_has_mark = true


func _draw_mark(line: Control) -> void:
	var area: Rect2 = Rect2(Vector2.ZERO, line.size).grow_individual(4.0, 0.0, 4.0, 0.0)
	var accent: Color = GameTheme.accent_color()
	line.draw_rect(area, Color(accent, 0.12))
	line.draw_rect(Rect2(area.position, Vector2(2.0, area.size.y)), accent)


# Deferred, because turning the page frees the row that is being pressed.
func _follow(id: String) -> void:
	link_followed.emit.call_deferred(id)


## Up and down go through the rows in reading order, which is how a d-pad scrolls the page.
func _chain() -> void:
	var rows: Array[Control] = []
	rows.assign(_columns.find_children("*", "InfoRow", true, false))
	var choices: Array[Control] = _preview.choices()
	var stops: Array[Control] = choices.slice(0, 1) + rows
	for at: int in range(1, stops.size()):
		stops[at - 1].focus_neighbor_bottom = stops[at].get_path()
		stops[at].focus_neighbor_top = stops[at - 1].get_path()
	for choice: Control in choices:
		choice.focus_neighbor_bottom = stops[0].focus_neighbor_bottom
	index.focus_neighbor_right = stops[0].get_path() if stops else NodePath()
	if stops:
		stops[0].focus_neighbor_left = index.get_path()
