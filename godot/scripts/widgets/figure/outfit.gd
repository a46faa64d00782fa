@tool
class_name Outfit
extends Resource
## A set of clothes in a [Wardrobe].

## In full colour. The middle of the picture is [constant FigureRig.CHEST] from the hips.
@export var torso: Texture2D
## A leg from the knee down, with its shoe, in full colour.
@export var shin: Texture2D
@export_color_no_alpha var sleeves: Color = Color.WHITE
@export_color_no_alpha var thighs: Color = Color.WHITE
## Transparent leaves the forearms bare.
@export var gloves: Color = Color.TRANSPARENT
