class_name DeviceNote
extends Label
## Advice that only a player with no pointer needs. It keeps its place, so that nothing shifts.


func _ready() -> void:
	Devices.follow(self, _refresh)
	_refresh()


func _refresh() -> void:
	modulate.a = 0.0 if Devices.is_mouse() else 1.0
