class_name RuinsLookCard
extends PanelContainer
## The numbers and habits of the foe that is looked at, or what is on a tile.

@onready var _picture: TextureRect = %LookPicture
@onready var _title: Label = %LookTitle
@onready var _numbers: Control = %LookNumbers
@onready var _health: Label = %FoeHealth
@onready var _damage: Label = %FoeDamage
@onready var _text: Label = %LookText


func show_foe(foe: KnownFoeReport) -> void:
	_present(RuinsFoe.picture_of(foe), RuinsText.foe(foe.breed), RuinsText.habit(foe.breed))
	_numbers.show()
	_health.text = "%d / %d" % [foe.health, foe.most_health]
	_damage.text = str(foe.damage)


## Hides itself if nothing is there.
func show_tile(tile: Vector2i, state: RunReport) -> void:
	var found: bool = tile == state.exit and tile.x >= 0
	if found:
		_present("exit", tr("The way out"), tr("Step here to win. The foes can be left standing."))
	if state.story and state.story.at == tile and not state.story.has_chosen:
		found = true
		_present("story", Phrases.local(state.story.story.name), RuinsText.story_hint())
	for one: PlacedHazardReport in state.hazards:
		if one.at == tile:
			found = true
			var danger: String = RuinsText.danger(one.hazard, state.rules)
			_present("hazards/" + one.hazard, RuinsText.hazard(one.hazard), danger)
	for lying: LyingReport in state.things:
		if lying.at == tile:
			found = true
			var use: String = RuinsText.use(lying.thing, state.rules)
			_present("things/" + lying.thing, RuinsText.thing(lying.thing), use)
	_numbers.hide()
	visible = found


func _present(picture: String, title: String, text: String) -> void:
	_picture.texture = RuinsArt.icon(picture)
	_title.text = title
	_text.text = text
	show()
