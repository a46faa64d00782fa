class_name FoundersScreen
extends Overlay
## Lets the player choose each of a new vault's founders from a few candidates.

@onready var _page: FoundersPage = %Candidates


func _ready() -> void:
	if Sample.is_wanted_by(self):
		show_choice(FounderChoice.new(), Sample.live.bind(Sample.CAMPAIGN, 0))


## The arguments are those of [method FoundersPage.show_choice].
func show_choice(choice: FounderChoice, start_vault: Callable) -> void:
	open()
	_page.show_choice(choice, start_vault)
