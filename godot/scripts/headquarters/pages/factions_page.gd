class_name FactionsPage
extends HeadquartersPage
## The neighbours: how each stands with the vault, what that brings, and their deals.

## Standing runs from minus this to this.
const MOST_STANDING: float = 100.0


func _write() -> void:
	var factions: Dictionary = _campaign.factions()
	var writer: RowWriter = _writer("Cards")
	for faction: String in _grid.DATA["factions"]:
		var entry: Dictionary = _grid.DATA["factions"][faction]
		var report: Dictionary = factions[faction]
		var card: RowWriter = writer.card(
			accent_color if "hours_to_leave" in report else Color.TRANSPARENT
		)
		card.banner(Looks.icon("story", faction))
		_write_standing(card, faction, report)
		card.note(Phrases.of(entry, "description"))
		_write_stakes(card, entry, str(report["stance"]))
		_write_deals(card.foot(), faction, report)


func _rules() -> Dictionary:
	return _grid.DATA["campaign"]["trade"]


func _write_standing(card: RowWriter, faction: String, report: Dictionary) -> void:
	var stance: String = report["stance"]
	var looks: Dictionary[String, Array] = {
		"hostile": [bad_color, &"EntryLoss"],
		"neutral": [muted_color, &"RowNote"],
		"friendly": [good_color, &"EntryGain"],
	}
	var color: Color = looks[stance][0]
	var style: StringName = looks[stance][1]
	var tip: String = tr(
		"Standing. Decisions move it, and each deal adds %s until you are friends."
	)
	tip %= Phrases.number(_rules()["goodwill"])
	tip += "\n" + tr("The higher it is, the more they give in a deal.")
	var title: String = Phrases.named(_grid, "factions", faction)
	var row: InfoRow = card.row(title, Phrases.signed(report["standing"]), tip)
	row.as_title(Looks.icon("factions", faction)).with_note(CampaignText.stance(stance), style)
	var bar: Meter = row.with_bar(_place_of(report["standing"]), color)
	bar.origin = _place_of(0)
	bar.marks = [_place_of(_rules()["hostile"]), _place_of(_rules()["friendly"])]


func _place_of(standing: Variant) -> float:
	var value: float = standing
	return inverse_lerp(-MOST_STANDING, MOST_STANDING, value)


func _write_stakes(card: RowWriter, entry: Dictionary, stance: String) -> void:
	var friendship: String = tr("Friendship, at %s or more") % Phrases.signed(_rules()["friendly"])
	_write_stake(card, friendship, stance == "friendly", _perks(entry["help"]))
	var harms: Array[EffectLine] = [
		EffectLine.new(Looks.alert_icon("trader"), tr("No trade"), false)
	]
	var kinds: Dictionary = _grid.DATA["incidents"]["kinds"]
	for kind: String in kinds:
		if kinds[kind]["causes"]["enmity"] > 0:
			var text: String = tr("%s: more often") % CampaignText.incident(_grid, kind)
			harms.append(EffectLine.new(Looks.icon("incidents", kind), text, false))
	var enmity: String = tr("Enmity, at %s or less") % Phrases.signed(_rules()["hostile"])
	_write_stake(card, enmity, stance == "hostile", harms)


func _write_stake(card: RowWriter, title: String, is_now: bool, effects: Array[EffectLine]) -> void:
	card.row(title, tr("in force") if is_now else "").styled(&"RowLabel", &"WarningRow").as_stop()
	card.effects(effects, 260.0)


func _write_deals(card: RowWriter, faction: String, report: Dictionary) -> void:
	var is_here: bool = "hours_to_leave" in report
	var when: String = tr("Their trader comes in %s") % Phrases.hours(report["hours_to_come"])
	if is_here:
		when = tr("Their trader is here for another %s") % Phrases.hours(report["hours_to_leave"])
	elif report["stance"] == "hostile":
		when = Phrases.refusal("hostile")
	elif _campaign.can("remote_trade"):
		when = tr("They trade by radio at any time")
	var about: String = tr("Each deal can be struck once, until the next trader comes.")
	var row: InfoRow = card.row(when, "", about).with_icon(Looks.alert_icon("trader"))
	row.styled(&"NameLabel" if is_here else &"RowLabel")
	for at: int in len(report["deals"]):
		var give: Dictionary = report["deals"][at]["give"]
		var gain: Dictionary = report["deals"][at]["get"]
		var deal: Dictionary = {"type": "trade", "faction": faction, "deal": at}
		var labels: Dictionary[String, String] = {
			"sold_out": tr("Struck"), "stores_full": tr("No space")
		}
		var label: String = labels.get(_campaign.check(deal), tr("Barter"))
		var gets: String = tr("You get: %s") % CampaignText.bill(_grid, gain)
		card.command_button(label, "trade", deal, gets, give).show_price(_grid, give, gain)
