@tool
class_name WorldFrame
extends RefCounted
## What the parts of [VaultWorld] share in one frame: the time, the vault's events, and what is on
## screen.

## Relays [signal VaultGrid.happened], so that each event's object is made once for all the parts.
signal happened(event: VaultEvent)

const CELL: Vector2 = Shell.CELL
## The y of the ground's surface. Floor 0 lies below it.
const GROUND: float = -28.0
## From the top of a cell down to where feet stand.
const FOOTING: float = 90.0

## Real seconds since the last frame.
var delta: float = 0.0
## The model's ticks that have passed since the last frame.
var ticks: float = 0.0
## How far the model is toward its next tick, from 0 to 1.
var fraction: float = 0.0
## The model's time in ticks, including [member fraction].
var tick: float = 0.0
## Animation time. It stops in a pause, and speeds up only a little with the game.
var seconds: float = 0.0
## The animation time that this frame added.
var animation_delta: float = 0.0
## Counts the frames.
var number: int = 0
var is_motion_reduced: bool = false

## What the screen shows, in world coordinates.
var view: Rect2
## The cells that [member view] touches.
var cells: Rect2i
var zoom: float = 1.0
## Rooms and people who stay in place are animated once in this many frames. It grows as the view
## zooms out, where small movements can't be seen.
var update_interval: int = 1


## Whether a part that is updated once in [member update_interval] frames has its turn. Parts with
## different offsets get different frames. In a pause, every frame is everybody's turn.
func is_turn(offset: int) -> bool:
	return animation_delta == 0.0 or (number + offset) % update_interval == 0


## [param depth] is in floors, and -1 on the surface.
static func feet_y(depth: float) -> float:
	return depth * CELL.y + FOOTING if depth >= 0.0 else lerpf(FOOTING, GROUND, -depth)
