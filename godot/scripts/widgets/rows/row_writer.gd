class_name RowWriter
extends RefCounted
## Writes a container's lines afresh, until [method finish].
##
## As in a [Sheet], the nodes are reused, so the focus and an open tooltip survive a refresh.

const ROW: PackedScene = preload("res://scenes/widgets/rows/row.tscn")
const CARD: PackedScene = preload("res://scenes/widgets/rows/card.tscn")
const BUTTON: PackedScene = preload("res://scenes/widgets/rows/button.tscn")
const SWITCH: PackedScene = preload("res://scenes/widgets/rows/switch.tscn")
const EFFECTS: PackedScene = preload("res://scenes/widgets/rows/effects.tscn")
const FLOW: PackedScene = preload("res://scenes/widgets/rows/flow.tscn")
const FOOT: PackedScene = preload("res://scenes/widgets/rows/foot.tscn")
const LINE: PackedScene = preload("res://scenes/widgets/rows/line.tscn")
const BANNER: PackedScene = preload("res://scenes/widgets/rows/banner.tscn")

var _grid: VaultGrid
var _box: Control
var _used: int = 0
var _inner: Array[RowWriter] = []


func _init(grid: VaultGrid, box: Control) -> void:
	_grid = grid
	_box = box


## Hides what was not written this time, in the cards too.
func finish() -> void:
	for writer: RowWriter in _inner:
		writer.finish()
	for child: Control in _box.get_children():
		var figures: InfoRow = child as InfoRow
		child.visible = child.get_index() < _used
		if figures:
			figures.finish()
	_box.visible = _used > 0


## Gives the pen that writes inside it.
func card(accent: Color = Color.TRANSPARENT, picture: Texture2D = null) -> RowWriter:
	var node: Card = _next(CARD)
	node.dress(accent, picture)
	return _enter(node.body)


## A line of buttons, which sinks to the bottom of its card. Gives the pen that writes them.
func buttons() -> RowWriter:
	return _enter(_next(FLOW))


## A pile of lines that sinks likewise, so that neighbouring cards line up.
func foot() -> RowWriter:
	return _enter(_next(FOOT))


## A row and its button, side by side.
func line() -> RowWriter:
	return _enter(_next(LINE))


func row(label: String, value: String = "", tooltip: String = "") -> InfoRow:
	var node: InfoRow = _next(ROW)
	return node.fill(label, value, tooltip)


func note(text: String) -> InfoRow:
	return row(text).styled(&"RowNote")


func heading(text: String) -> InfoRow:
	return row(text).styled(&"NameLabel")


## Nothing for a picture that has not been drawn.
func banner(picture: Texture2D, tint: Color = Color.WHITE) -> void:
	if picture != Looks.DEFAULT_ICON:
		var node: TextureRect = _next(BANNER)
		node.texture = picture
		node.self_modulate = tint


func effects(list: Array[Dictionary], widest: float = 190.0) -> void:
	if list:
		var node: EffectList = _next(EFFECTS).get_child(0)
		node.widest = widest
		node.show_effects(list)


func button(label: String, icon: Texture2D, action: Callable, tooltip: String = "") -> ActionButton:
	var node: ActionButton = _next(BUTTON)
	node.text = label
	node.icon = icon
	node.action = action
	node.tooltip_text = TooltipText.wrapped(tooltip)
	node.disabled = false
	node.show_price(_grid, {})
	return node


## A button that gives an order. It shows the price, and says why if it is refused.
## An order that has no meaning just now has no bill, and shows [param list_price].
func order(
	label: String, glyph: String, command: Dictionary, about: String, list_price: Dictionary = {}
) -> ActionButton:
	var campaign: VaultCampaign = VaultCampaign.of(_grid)
	var refusal: String = campaign.check(command)
	var price: Dictionary = campaign.bill(command).merged(list_price)
	var lines: PackedStringArray = []
	if refusal:
		lines.append(Phrases.refusal(refusal))
	if about:
		lines.append(about)
	if price:
		lines.append("%s: %s" % [tr("Price"), CampaignText.bill(_grid, price)])
	var give: Callable = func() -> void: campaign.order(command)
	label = CampaignText.with_spill(label, _grid, campaign.spill(command))
	var node: ActionButton = button(label, Looks.ui_icon(glyph), give, "\n".join(lines))
	node.disabled = refusal != ""
	node.show_price(_grid, price)
	return node


## A switch for an order that takes [code]on[/code].
func switch(label: String, is_on: bool, command: Dictionary, about: String) -> void:
	var campaign: VaultCampaign = VaultCampaign.of(_grid)
	var refusal: String = campaign.check(command.merged({"on": not is_on}))
	var node: ActionSwitch = _next(SWITCH)
	node.text = label
	node.set_pressed_no_signal(is_on)
	node.disabled = refusal != ""
	node.tooltip_text = Phrases.refusal(refusal) if refusal else TooltipText.wrapped(about)
	node.action = func(on: bool) -> void: campaign.order(command.merged({"on": on}))


func _enter(box: Control) -> RowWriter:
	_inner.append(RowWriter.new(_grid, box))
	return _inner.back()


## The next line, of the scene's sort. None is ever freed: it may hold the button being pressed.
func _next(scene: PackedScene) -> Control:
	var spares: Array[Node] = _box.get_children().slice(_used)
	var at: int = spares.find_custom(
		func(spare: Node) -> bool: return spare.scene_file_path == scene.resource_path
	)
	var node: Control = spares[at] if at >= 0 else scene.instantiate()
	if at < 0:
		_box.add_child(node)
	_box.move_child(node, _used)
	_used += 1
	return node
