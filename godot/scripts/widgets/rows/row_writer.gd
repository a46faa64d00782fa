class_name RowWriter
extends RefCounted
## Fills a container with rows, buttons and cards, from the top, until [method finish].
##
## The side panel, Headquarters, the surface and the reference are all written with one. To refresh
## a container, write it again with a new writer. Its nodes are reused, so the focus, a held button
## and an open tooltip survive.

## CARDS is for a whole screen, COMPACT for the side panel, and ARTICLE for the reference.
enum Layout { CARDS, COMPACT, ARTICLE }

var _grid: VaultGrid
var _box: Control
var _layout: Layout
var _pacer: Pacer
var _used: int = 0
## How many of the used nodes have been shown.
var _shown: int = 0
var _awaited_parts: int = 0
var _inner: Array[RowWriter] = []


func _init(
	grid: VaultGrid, box: Control, layout: Layout = Layout.CARDS, pacer: Pacer = null
) -> void:
	_pacer = pacer
	_grid = grid
	_box = box
	_layout = layout


## Shows what was written, and hides what is left from last time.
func finish() -> void:
	for writer: RowWriter in _inner:
		writer.finish()
	_inner.clear()
	for index: int in range(_shown, _box.get_child_count()):
		var child: Control = _box.get_child(index)
		child.visible = index < _used
		if child.visible and child is InfoRow:
			(child as InfoRow).finish()
	_shown = _used
	_box.visible = _used > 0 or _awaited_parts > 0


## Calls [param write] with this writer, in a later frame if its [Pacer] is pacing. So whatever else
## follows it in this container must be a part too. Returns itself, for the next.
func part(write: Callable) -> RowWriter:
	if _pacer and _pacer.is_pacing():
		_awaited_parts += 1
		_pacer.add(func() -> void: _write_part(write), _box)
	else:
		write.call(self)
	return self


## Adds an instance of any scene. A spare one is hidden but never freed, as it may be being pressed.
func add(scene: PackedScene) -> Control:
	var node: Control = null
	for index: int in range(_used, _box.get_child_count()):
		if _box.get_child(index).scene_file_path == scene.resource_path:
			node = _box.get_child(index)
			break
	if not node:
		node = scene.instantiate()
		_box.add_child(node)
	_box.move_child(node, _used)
	_used += 1
	return node


func row(label: String, value: String = "", tooltip: String = "") -> InfoRow:
	var node: InfoRow = add(_row_scene())
	return node.fill(label, value, tooltip)


func heading(text: String, value: String = "", tooltip: String = "") -> InfoRow:
	var node: InfoRow = row(text, value, tooltip)
	return node.styled(node.heading_style)


func note(text: String, tooltip: String = "") -> InfoRow:
	var node: InfoRow = row(text, "", tooltip)
	return node.styled(node.note_style)


func warning(text: String) -> InfoRow:
	return row(text).styled(&"WarningRow").with_icon(Looks.ui_icon("warning"))


## A row that tells how something is going: as a warning, if it is bad news.
func status(news: EffectLine) -> InfoRow:
	var is_bad: bool = news.tone == EffectLine.Tone.BAD
	return row(news.text).styled(&"WarningRow" if is_bad else &"NameLabel").with_icon(news.icon)


## A row whose tooltip lists the terms of a sum that the simulation added up.
func sum(label: String, value: String, terms: SumReport, unit: String = "") -> InfoRow:
	return row(label, value, Explanation.text(label, terms, unit))


## Returns the writer for what is inside it. So do the next three.
func card(accent: Color = Color.TRANSPARENT, picture: Texture2D = null) -> RowWriter:
	var node: Card = add(preload("res://scenes/widgets/rows/card.tscn"))
	node.dress(accent, picture)
	return enter(node.body)


## A line of buttons, at the bottom of its card.
func buttons() -> RowWriter:
	return enter(add(preload("res://scenes/widgets/rows/flow.tscn")))


## Rows at the bottom of their card, so that those of neighbouring cards line up.
func foot() -> RowWriter:
	return enter(add(preload("res://scenes/widgets/rows/foot.tscn")))


## A row and its button, side by side.
func line() -> RowWriter:
	return enter(add(preload("res://scenes/widgets/rows/line.tscn")))


## Adds nothing if [param picture] is the placeholder for a missing one.
func banner(picture: Texture2D, tint: Color = Color.WHITE) -> void:
	if picture != Looks.DEFAULT_ICON:
		var node: TextureRect = add(preload("res://scenes/widgets/rows/banner.tscn"))
		Painting.show_in(node, picture)
		node.self_modulate = tint


## Stands in the middle of a page that has nothing to list. [param glyph] is a white icon.
func notice(glyph: Texture2D, title: String, advice: String) -> void:
	var node: Control = add(preload("res://scenes/widgets/rows/notice.tscn"))
	(node.get_node("%Icon") as TextureRect).texture = Looks.enlarged(glyph, 2.5)
	(node.get_node("%Title") as Label).text = title
	(node.get_node("%Note") as Label).text = advice


func effects(list: Array[EffectLine], widest: float = 190.0) -> void:
	if list:
		var node: EffectList = add(preload("res://scenes/widgets/rows/effects.tscn")).get_child(0)
		node.widest = widest
		node.show_effects(list)


func button(
	label: String, icon: Texture2D, action: Callable, tooltip: String = "", is_off: bool = false
) -> ActionButton:
	var is_compact: bool = _layout == Layout.COMPACT
	var node: ActionButton = add(_button_scene())
	node.text = label
	node.icon = icon
	node.action = action
	node.tooltip_text = tooltip if is_compact else Wrapping.tooltip(tooltip)
	node.disabled = is_off
	node.remove_from_group(HudFocus.MINOR_GROUP)
	node.show_price(_grid, {})
	return node


## A button that applies a command. It shows the price, and says why if the command is refused.
## The model gives no price for a command that has no meaning now, so [param list_price] stands in.
func command_button(
	label: String, glyph: String, command: Dictionary, about: String, list_price: Dictionary = {}
) -> ActionButton:
	var refusal: String = _grid.check_command(command)
	var price: Dictionary = Reports.bill(_grid, command).merged(list_price)
	var lines: PackedStringArray = []
	if refusal:
		lines.append(Phrases.refusal(refusal))
	if about:
		lines.append(about)
	if price:
		var bill: String = CampaignText.bill(_grid, price)
		# A compact button has no room for the resources' icons.
		if _layout == Layout.COMPACT:
			label += " · " + ", ".join(price.values().map(Phrases.number))
			bill = Tr.in_sentence(bill)
		lines.append("%s: %s" % [tr("Price"), bill])
	var apply: Callable = _grid.apply_command.bind(command)
	label = CampaignText.with_spill(label, _grid, Reports.spill(_grid, command))
	var tooltip: String = "\n".join(lines)
	var node: ActionButton = button(label, Looks.ui_icon(glyph), apply, tooltip, refusal != "")
	node.show_price(_grid, price)
	return node


## A switch that applies a command. [param command_for] takes the new state, and makes the command.
func switch(label: String, is_on: bool, command_for: Callable, about: String) -> void:
	var command: Dictionary = command_for.call(not is_on)
	var refusal: String = _grid.check_command(command)
	var node: ActionSwitch = add(preload("res://scenes/widgets/rows/switch.tscn"))
	node.text = label
	node.set_pressed_no_signal(is_on)
	node.disabled = refusal != ""
	node.tooltip_text = Phrases.refusal(refusal) if refusal else Wrapping.tooltip(about)
	node.action = _grid.apply_command.bind(command).unbind(1)


## Returns the writer for a container in a scene that was given to [method add].
func enter(box: Control) -> RowWriter:
	_inner.append(RowWriter.new(_grid, box, _layout, _pacer))
	return _inner.back()


func _write_part(write: Callable) -> void:
	_awaited_parts -= 1
	write.call(self)
	finish()


func _row_scene() -> PackedScene:
	match _layout:
		Layout.COMPACT:
			return preload("res://scenes/widgets/rows/compact_row.tscn")
		Layout.ARTICLE:
			return preload("res://scenes/widgets/rows/article_row.tscn")
	return preload("res://scenes/widgets/rows/row.tscn")


func _button_scene() -> PackedScene:
	if _layout == Layout.COMPACT:
		return preload("res://scenes/widgets/rows/compact_button.tscn")
	return preload("res://scenes/widgets/rows/button.tscn")
