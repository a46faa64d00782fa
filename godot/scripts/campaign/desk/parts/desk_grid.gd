class_name DeskGrid
extends GridContainer
## Cards in as many columns as the width has room for.

@export var narrowest_card: float = 240.0
@export var most_columns: int = 3


func _ready() -> void:
	resized.connect(_fit)
	_fit()


func _fit() -> void:
	columns = clampi(floori(size.x / narrowest_card), 1, most_columns)
