@tool
class_name Wardrobe
extends Resource
## Everything that an [Appearance] is chosen from. An entry listed twice is twice as common.
##
## The pictures of a head are all centred on its middle, and may be of any size.

@export_group("Body")
@export var skins: Array[Color] = []
## What the skin of the ill is multiplied by.
@export_color_no_alpha var pallor: Color = Color.WHITE
## How wide a body is, where 1 is as it was drawn.
@export var builds: Array[float] = []
@export var heads: Array[Texture2D] = []

@export_group("Face")
## One for each [enum Figure.Mood], and then shut eyes.
@export var male_eyes: Array[Texture2D] = []
## One for each [enum Figure.Mood], and then shut eyes.
@export var female_eyes: Array[Texture2D] = []
## One for each [enum Figure.Mood], and then an open mouth.
@export var mouths: Array[Texture2D] = []

@export_group("Hair")
@export var hair_colors: Array[Color] = []
@export var male_hair: Array[HairStyle] = []
@export var female_hair: Array[HairStyle] = []
@export var beards: Array[Texture2D] = []
@export_range(0.0, 1.0) var beard_share: float = 0.4

@export_group("Clothes")
@export var male_outfits: Array[Outfit] = []
@export var female_outfits: Array[Outfit] = []
@export var visitor_outfits: Array[Outfit] = []
@export var blankets: Array[Color] = []
@export var glasses: Array[Texture2D] = []
@export_range(0.0, 1.0) var glasses_share: float = 0.16
@export var male_hats: Array[Texture2D] = []
@export var female_hats: Array[Texture2D] = []
## Of those whose hair takes a hat.
@export_range(0.0, 1.0) var hat_share: float = 0.33
