class_name ActScreen
extends Overlay
## The card that opens an act. It also tells a save from before the acts what is new.

## The panel's greatest size. On a smaller screen its page scrolls.
@export var largest: Vector2 = Vector2(900.0, 690.0)
## What the panel leaves free of the screen.
@export var margins: Vector2 = Vector2(24.0, 16.0)
## The most that the picture takes of the screen's height.
@export_range(0.0, 1.0) var picture_share: float = 0.24

@onready var _panel: Control = %Panel
@onready var _picture: TextureRect = %Picture
@onready var _kicker: Label = %Kicker
@onready var _title: Label = %Title
@onready var _question: Label = %Question
@onready var _page: ActPage = %Page
@onready var _scroll: Control = %Scroll
@onready var _content: Control = %Margin


func _ready() -> void:
	resized.connect(_fit)
	closed.connect(_clear)
	_content.minimum_size_changed.connect(_fit, CONNECT_DEFERRED)
	if Sample.is_wanted_by(self):
		show_vault(Sample.campaign_vault())


## Does nothing if the vault's scenario has no acts.
func show_vault(grid: VaultGrid, is_welcome: bool = false) -> void:
	var act: ActReport = Reports.act(grid)
	if not act:
		return
	_page.is_welcome = is_welcome
	if not is_in_group(OPEN_GROUP):
		pacer.start()
		open()
	pacer.add_alone(_show_picture.bind(act))
	pacer.add_alone(_write_heading.bind(grid, act, is_welcome))
	pacer.add_alone(_write_question.bind(grid, act))
	_page.show_vault(grid, pacer)
	pacer.add(_fit)


func _show_picture(act: ActReport) -> void:
	Painting.show_in(_picture, Looks.picture("acts/banners", act.id))
	_fit()


func _write_heading(grid: VaultGrid, act: ActReport, is_welcome: bool) -> void:
	_kicker.text = ""
	if is_welcome:
		_kicker.text = tr("What is new")
	elif act.number > 1:
		_kicker.text = tr("The test is over, and the vault stands")
	_title.text = ActText.title(grid, act.id)


func _write_question(grid: VaultGrid, act: ActReport) -> void:
	_question.text = Phrases.local(ActText.entry(grid, act).question)


# The next act is an hour away, so its picture and rows are not worth keeping.
func _clear() -> void:
	_picture.texture = null
	_page.clear()


func _fit() -> void:
	var most: Vector2 = largest.min(size - margins)
	Sizing.fit_height(_picture, roundf(minf(size.y, largest.y) * picture_share))
	Sizing.fit_width(_panel, most.x)
	var others: float = _panel.get_combined_minimum_size().y - _scroll.custom_minimum_size.y
	var wanted: float = _content.get_combined_minimum_size().y
	Sizing.fit_height(_scroll, clampf(most.y - others, 0.0, wanted))
