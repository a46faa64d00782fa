@tool
class_name HairStyle
extends Resource
## A haircut in a [Wardrobe]. Its pictures are grey, and centred on the middle of the head.

@export var front: Texture2D
## What the head hides part of, if anything.
@export var behind: Texture2D
## Whether it lies flat enough for a hat to cover it.
@export var takes_hat: bool = true
