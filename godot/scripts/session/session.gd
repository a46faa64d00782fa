@tool
class_name Session
extends Node2D
## One game being played: the model, the clock, the selection, and requests to open a screen.
##
## This is all that a screen knows of the game around it. To open another screen, it emits one of
## the requests below. [code]VaultScene[/code] extends this class and answers them.

## [param page] is a page's id, or blank for the one that was shown last.
signal headquarters_requested(page: String)
## [param location] is the id of a location on the map, or blank for the next one to win.
signal surface_requested(location: String)
## [param entry] is the number of an expedition's report in the journal.
signal report_requested(entry: int)
signal decision_requested
signal roster_requested
signal life_requested(dweller: int)
signal graphs_requested
signal power_order_requested
signal reference_requested
## [param cell] is in the room whose terminal it is.
signal terminal_requested(cell: Vector2i)
signal pause_requested
## Asks the side panel to take the focus.
signal panel_requested
## Asks for the guided start to begin or to end.
signal guide_requested(is_on: bool)
## A command was refused, and the player should be told why.
signal refused(reason: String)

var grid: VaultGrid = VaultGrid.new()
var people: VaultPeople = VaultPeople.of(grid)
var time: VaultClock = VaultClock.of(grid)
var campaign: VaultCampaign = VaultCampaign.of(grid)
## Any part may ask for an overlay, with [method OverlayChoice.choose].
var overlay: OverlayChoice = OverlayChoice.new(grid)
## A vault from New game is autosaved at once, so that a defeat always has a way back.
var is_new: bool = false
## Set it before the scene is ready, to begin a campaign with its opening.
var wants_opening: bool = false
## Whether the guided start is on. Set it before the scene is ready to begin with the guide.
var is_guided: bool = false

@onready var clock: GameClock = %Clock
@onready var selection: Selection = %Selection
@onready var cursor: CellCursor = %Cursor
@onready var assignments: Assignments = %Assignments


## The guide has nothing to teach where building is free, or once the vault is lost.
func can_be_guided() -> bool:
	return not Reports.about(grid).is_free and not time.is_lost()


## Tells the player why a command was refused. An empty [param code] is a success.
func report_refusal(code: String) -> void:
	if code:
		refused.emit(Phrases.refusal(code))
