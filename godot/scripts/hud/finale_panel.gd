class_name FinalePanel
extends PanelContainer
## The great project's charge, and then its switch. It is shown only in the finale.

var _game: Session
## Run alone, it has no session to keep its vault alive.
var _sample: VaultGrid

@onready var _rows: Control = %Charge
@onready var _switch: GreatSwitch = %GreatSwitch


func _ready() -> void:
	if Sample.is_wanted_by(self):
		_sample = Sample.charged_vault(40)
		_show_finale(_sample)


func show_game(game: Session) -> void:
	_game = game


func refresh() -> void:
	_show_finale(_game.grid)


func _show_finale(grid: VaultGrid) -> void:
	var finale: FinaleReport = Reports.finale(grid)
	visible = finale != null
	if not finale:
		return
	var rows: RowWriter = RowWriter.new(grid, _rows, RowWriter.Layout.COMPACT)
	_switch.visible = ProjectText.is_charged(finale)
	if not _switch.visible:
		ChargeRows.write(rows, grid, finale)
	rows.finish()


func _on_thrown() -> void:
	if _game:
		_game.report_refusal(_game.grid.apply_command(Command.throw_switch()))
