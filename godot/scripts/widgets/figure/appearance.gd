@tool
class_name Appearance
extends RefCounted
## What one person looks like: the choices that their [code]look[/code] makes in a [Wardrobe].

## BARE is without hat, glasses and headgear.
enum Face { EYES_SHUT = 1, MOUTH_OPEN = 2, BARE = 4 }

var skin: Color
var build: float
var head: Texture2D
var hair: HairStyle
var hair_color: Color
var beard: Texture2D
var glasses: Texture2D
var hat: Texture2D
var outfit: Outfit
var blanket: Color
## Where on the torso the pictures of carried items go.
var places: Dictionary[Texture2D, Transform2D] = {}

var _wardrobe: Wardrobe
var _look: int
var _eyes: Array[Texture2D]
var _gear: Array[GearLook] = []
var _outfit_tint: Color = Color.WHITE
var _covered: int = GearLook.Covers.NOTHING


func _init(
	wardrobe: Wardrobe, look: int, is_female: bool, is_child: bool, is_visitor: bool
) -> void:
	_wardrobe = wardrobe
	_look = look
	_eyes = wardrobe.female_eyes if is_female else wardrobe.male_eyes
	skin = _pick("skin", wardrobe.skins)
	build = _pick("build", wardrobe.builds)
	head = _pick("head", wardrobe.heads)
	hair = _pick("hair", wardrobe.female_hair if is_female else wardrobe.male_hair)
	hair_color = _pick("hair color", wardrobe.hair_colors)
	blanket = _pick("blanket", wardrobe.blankets)
	glasses = _pick("glasses", wardrobe.glasses, wardrobe.glasses_share)
	if not is_female and not is_child:
		beard = _pick("beard", wardrobe.beards, wardrobe.beard_share)
	if hair.takes_hat:
		var hats: Array[Texture2D] = wardrobe.female_hats if is_female else wardrobe.male_hats
		hat = _pick("hat", hats, wardrobe.hat_share)
	if is_visitor:
		outfit = _pick("outfit", wardrobe.visitor_outfits)
	else:
		outfit = _pick("outfit", wardrobe.female_outfits if is_female else wardrobe.male_outfits)


## Puts items on over what the look has chosen.
func wear(gear: Array[GearLook]) -> void:
	_gear = gear
	for item: GearLook in gear:
		_covered = maxi(_covered, item.covers)
		if item.outfit:
			outfit = item.outfit
			_outfit_tint = item.tint
		if item.carry != GearLook.Carry.NOWHERE:
			places[item.picture] = item.carried_at()


## The clothes and what hangs on them, from back to front, but for the item that is [param held].
func torso_layers(held: GearLook = null) -> Dictionary[Texture2D, Color]:
	var layers: Dictionary[Texture2D, Color] = {}
	for side: GearLook.Carry in [GearLook.Carry.BEHIND, GearLook.Carry.IN_FRONT]:
		for item: GearLook in _gear:
			if item.carry == side and item != held:
				layers[item.picture] = Color.WHITE
		layers.get_or_add(outfit.torso, _outfit_tint)
	return layers


## The pictures of the head with their tints, from back to front. [param face] is made of
## [enum Face] flags.
func head_layers(mood: Figure.Mood, face: int = 0) -> Dictionary[Texture2D, Color]:
	var layers: Dictionary[Texture2D, Color] = {}
	var shows_hair: bool = _covered < GearLook.Covers.HAIR or face & Face.BARE
	if hair.behind and shows_hair:
		layers[hair.behind] = hair_color
	layers[head] = skin * _wardrobe.pallor if mood == Figure.Mood.ILL else skin
	if beard and shows_hair:
		layers[beard] = hair_color
	layers[_wardrobe.mouths[-1 if face & Face.MOUTH_OPEN else mood]] = Color.WHITE
	layers[_eyes[-1 if face & Face.EYES_SHUT else mood]] = Color.WHITE
	if shows_hair:
		layers[hair.front] = hair_color
	if not face & Face.BARE:
		for worn: Texture2D in [glasses, hat if _covered < GearLook.Covers.HAT else null]:
			if worn:
				layers[worn] = Color.WHITE
		for item: GearLook in _gear:
			if item.headgear:
				layers[item.headgear] = item.tint
	return layers


# Each feature has a roll of its own, so that no choice shifts another. Null outside the share.
func _pick(feature: String, choices: Array, share: float = 1.0) -> Variant:
	var roll: int = hash(_look ^ feature.hash())
	if choices.is_empty() or (roll & 0xff) >= share * 0x100:
		return null
	return choices[(roll >> 8) % choices.size()]
