@abstract class_name Chapter
extends RefCounted
## One tab of the [Reference]. It writes its pages from the game's data.

var _grid: VaultGrid
var _kinds: Dictionary[String, KindData]
var _fields: Dictionary[String, FieldData]
var _rules: RulesData
var _pacer: Pacer
var _articles: Array[Article] = []
## The article that is being written.
var _page: Article


func _init(grid: VaultGrid) -> void:
	_grid = grid
	_kinds = KindText.in_play(grid)
	_fields = FieldText.in_play(grid)
	_rules = Reports.data(grid).rules


## If [param pacer] is pacing, the list that is returned grows as it does its pieces.
func articles(pacer: Pacer = Pacer.new()) -> Array[Article]:
	_articles = []
	_pacer = pacer
	_part(_write)
	return _articles


@abstract func _write() -> void


## Calls [param write] as a piece of its own. Whatever follows it must be a part too.
func _part(write: Callable) -> void:
	# Only a bound argument keeps the chapter alive until then.
	_pacer.add(write.unbind(1).bind(self))


## Adds another chapter's pages to this one's, as a part.
func _include(other: Chapter) -> void:
	other._articles = _articles
	other._pacer = _pacer
	other._part(other._write)


func _begin(id: String, title: String, icon: Texture2D, lead: String = "") -> void:
	_page = Article.new(id, title, icon)
	_page.lead = lead
	_articles.append(_page)


## A row that leads to a kind's page. The next five lead to other pages likewise.
func _kind_row(kind: String, value: String = "", tone: float = 0.0) -> void:
	if kind in _kinds:
		_link(Names.kind(_grid, kind), value, tone, Looks.room_icon(kind), "rooms/" + kind)


func _resource_row(id: String, value: String = "", tone: float = 0.0) -> void:
	_link(Names.resource(_grid, id), value, tone, Looks.resource_icon(id), "resources/" + id)


func _skill_row(id: String, value: String = "", tone: float = 0.0) -> void:
	_link(Names.skill(_grid, id), value, tone, Looks.skill_icon(id), "skills/" + id)


func _deposit_row(id: String, bonus: float) -> void:
	var title: String = Names.deposit(_grid, id)
	_link(title, _bonus(bonus), bonus, Looks.deposit_icon(id), "deposits/" + id)


func _field_row(id: String, value: String) -> void:
	if id in _fields:
		_link(FieldText.title(_grid, id), value, 0.0, FieldText.icon(id), "fields/" + id)


func _incident_row(id: String, value: String = "") -> void:
	_link(
		CampaignText.incident(_grid, id), value, 0.0, Looks.icon("incidents", id), "incidents/" + id
	)


func _link(label: String, value: String, tone: float, icon: Texture2D, id: String) -> void:
	var row: Article.Row = _page.row(label, value, tone)
	row.icon = icon
	row.link = id


func _write_perks(perks: PerksData) -> void:
	for effect: EffectLine in CampaignText.perks(_grid, perks):
		_page.row(effect.text).icon = effect.icon


## Lists the kinds of room that have an effect of that type.
func _write_makers(type: String) -> void:
	_page.block(tr("Each cell, with a full crew"))
	var makers: Dictionary[String, EffectReport] = KindText.kinds_with(_grid, type)
	for kind: String in makers:
		_kind_row(kind, KindText.value_of(makers[kind]), 1.0)


func _write_price(goods: Dictionary[String, int]) -> void:
	for resource: String in goods:
		_resource_row(resource, Phrases.number(goods[resource]))


func _bonus(value: float) -> String:
	return Phrases.signed(value) + "%"


func _percent(value: float) -> String:
	return Phrases.number(value) + "%"


## [param ends] is a pair of numbers.
func _span(ends: Array[int]) -> String:
	var low: String = Phrases.number(ends[0])
	return low if ends[0] == ends[1] else "%s–%s" % [low, Phrases.number(ends[1])]


## Unlike [method Phrases.hours], this never rounds.
func _hours(value: float) -> String:
	return tr("%d h") % value
