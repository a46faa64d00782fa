class_name GameSheet
extends Overlay
## All about one game: the running one's set-up, or a finished one's set-up and story.

signal replay_requested(code: String)

var _replayed_code: String = ""

@onready var _title: Label = %Title
@onready var _replay: Button = %Replay
@onready var _code: CodeLine = %CodeLine
@onready var _page: GameSheetPage = %Sheet


func _ready() -> void:
	if Sample.is_wanted_by(self):
		show_vault(Sample.campaign_vault())


func show_vault(grid: VaultGrid) -> void:
	var about: AboutReport = Reports.about(grid)
	_present(about.name, about.code, false)
	_page.show_running(grid)


func show_game(game: ChronicleGameReport, picture: Texture2D) -> void:
	_replayed_code = game.code
	_present(game.name, game.code, true)
	_page.show_finished(game, picture)


func _present(vault_name: Dictionary, code: String, can_replay: bool) -> void:
	_title.text = Phrases.local(vault_name)
	_code.show_code(code)
	_replay.visible = can_replay
	open()


func _on_replay_pressed() -> void:
	replay_requested.emit(_replayed_code)
