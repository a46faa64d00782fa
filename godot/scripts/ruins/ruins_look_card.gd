class_name RuinsLookCard
extends PanelContainer
## The numbers and habits of the foe that is looked at, or the use of a thing.

@onready var _picture: TextureRect = %LookPicture
@onready var _title: Label = %LookTitle
@onready var _numbers: Control = %LookNumbers
@onready var _health: Label = %FoeHealth
@onready var _damage: Label = %FoeDamage
@onready var _text: Label = %LookText


func show_foe(foe: Dictionary) -> void:
	var breed: String = foe["breed"]
	_present("foes/" + breed, RuinsText.foe(breed), RuinsText.habit(breed))
	_numbers.show()
	_health.text = "%d / %d" % [foe["health"], foe["most_health"]]
	_damage.text = str(foe["damage"])


## Hides itself if nothing is there.
func show_tile(tile: Vector2i, state: Dictionary) -> void:
	var rules: Dictionary = state["rules"]
	var found: bool = tile == state["exit"] and tile.x >= 0
	if found:
		_present("exit", tr("The way out"), tr("Step here to win. The foes can be left standing."))
	for lying: Dictionary in state["things"]:
		var id: String = lying["thing"]
		if lying["at"] == tile:
			found = true
			_present("things/" + id, RuinsText.thing(id), RuinsText.use(id, rules))
	_numbers.hide()
	visible = found


func _present(picture: String, title: String, text: String) -> void:
	_picture.texture = RuinsArt.icon(picture)
	_title.text = title
	_text.text = text
	show()
