class_name Card
extends PanelContainer
## A block of lines, which may have a picture at its side and a coloured rim.

## How much of the rim's colour tints the card.
@export_range(0.0, 1.0) var wash: float = 0.06

var _accent: Color = Color.TRANSPARENT

@onready var body: Container = %Body
## Hidden unless the card is about a decision.
@onready var story: StoryPicture = %Story
@onready var _picture: TextureRect = %Picture


## The card that [param control] lies in, or null.
static func holding(control: Control) -> Card:
	var holder: Control = control
	while holder and holder is not Card:
		holder = holder.get_parent_control()
	return holder


func _draw() -> void:
	if _accent.a:
		var rim: StyleBoxFlat = get_theme_stylebox("panel").duplicate()
		rim.bg_color = Color(_accent, wash)
		rim.border_color = _accent
		rim.set_border_width_all(1)
		draw_style_box(rim, Rect2(Vector2.ZERO, size))


func dress(accent: Color, picture: Texture2D) -> void:
	_accent = accent
	Painting.show_in(_picture, picture)
	_picture.visible = picture != null and picture != Looks.DEFAULT_ICON
	queue_redraw()
