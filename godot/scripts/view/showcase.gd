class_name Showcase
extends CanvasLayer
## A real, running vault that is the main menu's background.

@export var scenario: String = "showcase"
## The hour at which it is first seen.
@export var hour: int = 18
## The weather over it, if the scenario has no campaign.
@export var look: WeatherLook
## The point of the world that is kept at the top right corner of the screen.
@export var corner: Vector2 = Vector2(1130.0, -220.0)
## How much of the world the screen's height takes in.
@export var height: float = 620.0

var _grid: VaultGrid

@onready var _clock: GameClock = %Clock
@onready var _world: VaultWorld = %World


func _ready() -> void:
	_clock.set_process_unhandled_input(false)
	_clock.set_process_unhandled_key_input(false)
	# The main menu reports a mistake in the data, so nothing is reported here.
	if VaultGrid.data_error():
		return
	_grid = VaultGrid.new()
	_begin()
	_grid.happened.connect(_on_happened)
	_clock.run(_grid)
	_world.landscape.show_plain_look(look)
	_world.show_vault(_grid, _clock)


func _process(_delta: float) -> void:
	var screen: Vector2 = get_viewport().get_visible_rect().size
	scale = Vector2.ONE * screen.y / height
	offset = Vector2(screen.x, 0.0) - corner * scale
	_clock.speed_level = 0 if Motion.is_reduced() else 1
	SlowWork.step()


## With no such scenario, the land is shown empty.
func _begin() -> void:
	if _grid.start(scenario, "", "1") == "":
		var time: VaultClock = VaultClock.of(_grid)
		var hours: int = posmod(hour - Reports.date(_grid).hour, 24)
		time.advance(roundi(time.ticks_per_day() * hours / 24.0))


func _on_happened(fields: Dictionary) -> void:
	# Nobody manages this vault, so it starts again before the player can see it starve.
	if VaultEvent.type_of(fields) in [VaultEvent.RAN_OUT, VaultEvent.DIED]:
		_begin.call_deferred()
