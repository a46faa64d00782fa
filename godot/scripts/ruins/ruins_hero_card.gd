class_name RuinsHeroCard
extends PanelContainer
## The hero's face, numbers and finds.

## At this share of health or less, the number is shown as a warning.
const LOW: float = 0.34

@onready var portrait: Portrait = %Portrait
@onready var _name: Label = %HeroName
@onready var _health: Label = %Health
@onready var _health_bar: Meter = %HealthBar
@onready var _level: Label = %Level
@onready var _level_bar: Meter = %LevelBar
@onready var _growth: Control = %Growth
@onready var _armour: Label = %Armour
@onready var _damage: Label = %Damage
@onready var _knives: Label = %Knives
@onready var _carried: RuinsFinds = %Carried


func _ready() -> void:
	_health_bar.color = Color("#de6449")
	_level_bar.color = Color("#22ad9e")


func show_hero(state: RunReport, hero_name: String) -> void:
	var hero: HeroReport = state.hero
	var growth: GrowthData = state.rules.growth
	_name.text = hero_name if hero_name else tr("Wanderer")
	_health.text = "%d / %d" % [hero.health, hero.most_health]
	_health_bar.share = 1.0 * hero.health / hero.most_health
	_health.theme_type_variation = &"WarningRow" if _health_bar.share <= LOW else &"RowLabel"
	_health_bar.queue_redraw()
	_level.text = tr("Level %d") % hero.level
	var is_at_top: bool = hero.level >= growth.top
	_level_bar.share = 1.0 if is_at_top else 1.0 * hero.kills / growth.kills
	_growth.tooltip_text = (
		tr("This is the highest level.")
		if is_at_top
		else tr("Foes to destroy for the next level: %d") % (growth.kills - hero.kills)
	)
	_armour.text = str(hero.armour)
	_damage.text = str(hero.damage)
	_knives.text = str(hero.knives)
	_carried.show_finds(state.carried)
