class_name CardGrid
extends GridContainer
## Cards in as many columns as the width has room for.

signal columns_changed

@export var narrowest_card: float = 240.0
@export var most_columns: int = 3:
	set(count):
		most_columns = count
		if is_node_ready():
			_fit()


func _ready() -> void:
	resized.connect(_fit)
	_fit()


func _fit() -> void:
	var fitting: int = clampi(floori(size.x / narrowest_card), 1, most_columns)
	if fitting != columns:
		columns = fitting
		columns_changed.emit()
