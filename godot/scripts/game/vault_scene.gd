class_name VaultScene
extends Node2D
## Joins the model, the view, the camera and the HUD.

var grid: VaultGrid = VaultGrid.new()

@onready var _view: VaultView = %View
@onready var _camera: VaultCamera = %Camera
@onready var _builder: Builder = %Builder
@onready var _hud: Hud = %Hud


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	SaveManager.begin_session(scene_file_path)
	SaveManager.recovered.connect(_hud.tell_of_backup)
	_view.show_vault(grid)
	_builder.work_on(grid)
	_hud.show_vault(grid, _builder)
	_camera.frame(_view.bounds(), VaultView.HEADROOM)


## [SaveManagerService] saves and restores this itself, beside the nodes' data.
func saved_vault() -> VaultGrid:
	return grid


func save_data() -> Dictionary:
	return {}


func load_data(_data: Dictionary) -> void:
	# The saved vault may be of another size. The camera's own data comes after this.
	_camera.frame(_view.bounds(), VaultView.HEADROOM)
