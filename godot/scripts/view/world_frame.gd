@tool
class_name WorldFrame
extends RefCounted
## What the parts of [VaultWorld] share in one frame: the time, and what is on screen.

const CELL: Vector2 = Shell.CELL
## The surface. Floor 0 lies below it.
const GROUND: float = -28.0
## From the top of a cell down to where feet stand.
const FOOTING: float = 90.0

## Real seconds since the last frame.
var delta: float = 0.0
## The ticks that have passed in that time, and how far the next has come.
var ticks: float = 0.0
var fraction: float = 0.0
## The model's time, with that fraction.
var tick: float = 0.0
## Animation time, and what this frame added. It stops in a pause, and hardly quickens with speed.
var seconds: float = 0.0
var step: float = 0.0
var frame: int = 0
var is_motion_reduced: bool = false

## In world coordinates.
var view: Rect2
## The cells that [member view] touches.
var cells: Rect2i
var zoom: float = 1.0
## From afar, what stays in one place is animated once in so many frames, as its steps are small.
var turns: int = 1


## [param depth] is in floors, and -1 on the surface.
static func feet_y(depth: float) -> float:
	return depth * CELL.y + FOOTING if depth >= 0.0 else lerpf(FOOTING, GROUND, -depth)
