class_name RuinsSetup
extends RefCounted
## What the ruins' screen shows that a [RuinsRun] doesn't know: the place's name, and the hero.

## The look of a hero who isn't a dweller.
const WANDERER_LOOK: int = 3

## If this or the hero's name is empty, the screen shows a default.
var title: String = ""
var hero_name: String = ""
var look: int = WANDERER_LOOK
var is_female: bool = false
## The ids of the items that the hero wears.
var gear: PackedStringArray = []
## The hero is a dweller from the vault, and not the hero of a career.
var is_expedition: bool = false
