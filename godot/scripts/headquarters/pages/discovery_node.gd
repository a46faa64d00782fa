class_name DiscoveryNode
extends Button
## One discovery in the [DiscoveryTree]: known, being researched, open, out of reach or ruled out.

@export var subject_color: Color = Color("9a8af6")
@export var open_color: Color = Color("8fa5ba")
@export var ruled_out_tint: Color = Color(1.0, 0.72, 0.68, 0.4)
@export_range(0.0, 1.0) var locked_alpha: float = 0.62
## How much of the rim's colour fills what has been researched.
@export_range(0.0, 1.0) var wash: float = 0.2

var _is_chosen: bool = false
var _rim: Color = Color.TRANSPARENT
var _share: float = 0.0

@onready var _line: Control = %Line
@onready var _icon: TextureRect = %Icon
@onready var _title: Label = %Title
@onready var _cost: Label = %Cost
@onready var _tick: TextureRect = %Tick
@onready var _cross: TextureRect = %Cross
@onready var _fork: TextureRect = %Fork
@onready var _needed: TextureRect = %Needed


func _draw() -> void:
	var box: StyleBoxFlat = get_theme_stylebox("normal").duplicate()
	box.set_border_width_all(0)
	if _is_chosen:
		box.bg_color = Color(Color.WHITE, wash / 2.0)
		draw_style_box(box, Rect2(Vector2.ZERO, size))
	box.bg_color = Color(_rim, wash)
	if _share > 0.0:
		draw_style_box(box, Rect2(Vector2.ZERO, size * Vector2(_share, 1.0)))
	box.draw_center = false
	box.border_color = Color.WHITE if _is_chosen else _rim
	box.set_border_width_all(1)
	if not has_focus(true):
		draw_style_box(box, Rect2(Vector2.ZERO, size))


## [param chosen] is the discovery that the page shows in detail.
func show_discovery(grid: VaultGrid, id: String, research: ResearchReport, chosen: String) -> void:
	var rivals: Array[String] = ResearchText.rivals(Reports.data(grid).discoveries, id)
	var is_out: bool = id in research.ruled_out
	var entry: DiscoveryData = Reports.data(grid).discoveries[id]
	var refusal: String = grid.check_command(Command.research(id))
	var is_known: bool = id in research.known
	_is_chosen = id == chosen
	_icon.texture = Looks.icon("discoveries", id)
	_title.text = Phrases.local(entry.name)
	_cost.text = "%d" % entry.cost
	_cost.visible = entry.has_cost and not (is_known or is_out)
	_cross.visible = is_out
	_fork.visible = _cost.visible and not rivals.is_empty()
	_tick.self_modulate = GameTheme.accent_color()
	_tick.visible = is_known
	_needed.visible = id in research.needed and not is_known
	var alpha: float = locked_alpha if refusal and not is_known else 1.0
	_line.modulate = ruled_out_tint if is_out else Color(Color.WHITE, alpha)
	_rim = Color.TRANSPARENT if refusal else open_color
	if _fork.visible and chosen in rivals:
		_rim = GameTheme.warning_color()
	_share = 0.0
	if is_known or research.subject == id:
		_rim = GameTheme.accent_color() if is_known else subject_color
		_share = 1.0 if is_known else research.points / entry.cost
	var lines: PackedStringArray = [Phrases.local(entry.description)]
	if _fork.visible:
		lines.append("%s %s" % [tr("It rules out for good:"), ResearchText.names(grid, rivals)])
	if _needed.visible:
		_needed.texture = ProjectText.icon(grid)
		lines.append(tr("Needed for: %s") % Names.project(grid))
	if _cost.visible:
		lines.append(tr("Points needed: %d") % entry.cost)
	if refusal:
		lines.append(Phrases.refusal(refusal))
	if refusal == RefusalCode.ONLY_FOUND:
		lines.append(ExpeditionText.secret_source(grid, id))
	tooltip_text = Wrapping.tooltip("\n".join(lines))
	queue_redraw()
