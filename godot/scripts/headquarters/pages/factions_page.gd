class_name FactionsPage
extends HeadquartersPage
## The neighbours: how each stands with the vault, how it bears the winter, and what it offers.

## Standing runs from minus this to this.
const MOST_STANDING: float = 100.0
const FULL_STRENGTH: float = 100.0

@export var fallen_tint: Color = Color(0.4, 0.45, 0.55)


## A site whose roads never open has no neighbours to show.
func is_in(vault: VaultGrid) -> bool:
	return super(vault) and not TermsText.scenario(vault).perks.no_trade


func _write() -> void:
	var factions: Dictionary[String, FactionReport] = Reports.factions(_grid)
	var closure: String = _closure()
	var warnings: RowWriter = _writer("Roads")
	if closure:
		warnings.warning("%s: %s." % [Phrases.refusal(RefusalCode.ROADS_CLOSED), closure])
	var writer: RowWriter = _writer("Cards")
	for faction: String in Reports.data(_grid).factions:
		var entry: FactionData = Reports.data(_grid).factions[faction]
		var report: FactionReport = factions[faction]
		if report.strength <= 0.0:
			writer.card().part(_write_fallen.bind(faction))
			continue
		var card: RowWriter = writer.card(
			accent_color if report.has_hours_to_leave else Color.TRANSPARENT
		)
		card.part(_write_head.bind(faction, report))
		card.part(DiplomacyRows.write_envoy.bind(_grid, faction, report))
		card.part(_write_deals.bind(faction, report, closure != ""))
		card.part(_write_stakes.bind(entry, report.stance))
		card.part(DiplomacyRows.write_pact.bind(_grid, faction, factions))


func _write_head(card: RowWriter, faction: String, report: FactionReport) -> void:
	card.banner(Looks.icon("story", faction))
	_write_standing(card, faction, report)
	_write_strength(card, report)
	card.note(Phrases.local(Reports.data(_grid).factions[faction].description))


## The names of whatever closes the roads now, or an empty string if they are open.
func _closure() -> String:
	var names: PackedStringArray = []
	for modifier: ModifierReport in Reports.sways(_grid):
		if modifier.perks.no_trade:
			names.append(Phrases.local(modifier.name))
	return ", ".join(names)


func _rules() -> TradeRulesData:
	return Reports.data(_grid).campaign.trade


func _write_standing(card: RowWriter, faction: String, report: FactionReport) -> void:
	var looks: Dictionary[String, Array] = {
		StanceCode.HOSTILE: [bad_color, &"EntryLoss"],
		StanceCode.NEUTRAL: [muted_color, &"RowNote"],
		StanceCode.FRIENDLY: [good_color, &"EntryGain"],
	}
	var color: Color = looks[report.stance][0]
	var style: StringName = looks[report.stance][1]
	var tip: String = tr(
		"Standing. Decisions move it, and each deal adds %s until you are friends."
	)
	tip %= Phrases.number(_rules().goodwill)
	tip += "\n" + tr("The higher it is, the more they give in a deal.")
	var title: String = Names.faction(_grid, faction)
	var row: InfoRow = card.row(title, Phrases.signed(report.standing), tip)
	row.as_title(Looks.icon("factions", faction)).with_note(
		CampaignText.stance(report.stance), style
	)
	var bar: Meter = row.with_bar(_share_of(report.standing), color)
	bar.origin = _share_of(0)
	bar.marks = [_share_of(_rules().hostile), _share_of(_rules().friendly)]


func _write_strength(card: RowWriter, report: FactionReport) -> void:
	if report.winter_toll <= 0.0 and report.strength >= FULL_STRENGTH:
		return
	var tip: String = tr(
		"The Long Winter wears it down, and gifts restore it. At 0 they are gone for good."
	)
	var row: InfoRow = card.row(tr("Strength for the winter"), str(ceili(report.strength)), tip)
	row.with_icon(Looks.ui_icon("strength"), warning_color)
	if report.winter_toll > 0.0:
		var left: String = Phrases.hours(report.strength / report.winter_toll * 24.0)
		var parts: Array = [Phrases.per_day(-report.winter_toll), left]
		row.with_note(tr("%s: enough for %s") % parts, &"WarningRow")
	row.with_bar(report.strength / FULL_STRENGTH, warning_color)


func _write_fallen(card: RowWriter, faction: String) -> void:
	card.banner(Looks.icon("story", faction), fallen_tint)
	var row: InfoRow = card.row(Names.faction(_grid, faction))
	row.as_title(Looks.icon("factions", faction), fallen_tint)
	row.with_note(Phrases.refusal(RefusalCode.FALLEN), &"EntryLoss")
	card.note(NeighbourText.fall_story(_grid, faction))


func _share_of(standing: float) -> float:
	return inverse_lerp(-MOST_STANDING, MOST_STANDING, standing)


func _write_stakes(card: RowWriter, entry: FactionData, stance: String) -> void:
	var friendship: String = tr("Friendship, at %s or more") % Phrases.signed(_rules().friendly)
	_write_stake(
		card, friendship, stance == StanceCode.FRIENDLY, CampaignText.perks(_grid, entry.help)
	)
	var harms: Array[EffectLine] = [
		EffectLine.new(Looks.alert_icon("trader"), tr("No trade"), false)
	]
	var kinds: Dictionary[String, IncidentKindData] = Reports.data(_grid).incidents.kinds
	for kind: String in kinds:
		if kinds[kind].causes.enmity > 0:
			var text: String = tr("%s: more often") % CampaignText.incident(_grid, kind)
			harms.append(EffectLine.new(Looks.icon("incidents", kind), text, false))
	var enmity: String = tr("Enmity, at %s or less") % Phrases.signed(_rules().hostile)
	_write_stake(card, enmity, stance == StanceCode.HOSTILE, harms)


func _write_stake(card: RowWriter, title: String, is_now: bool, effects: Array[EffectLine]) -> void:
	card.row(title, tr("in force") if is_now else "").styled(&"RowLabel", &"WarningRow").as_stop()
	card.effects(effects, 260.0)


func _write_deals(card: RowWriter, faction: String, report: FactionReport, is_closed: bool) -> void:
	var when: String = tr("Their trader comes in %s") % Phrases.hours(report.hours_to_come)
	if is_closed:
		when = tr("No trader can get through")
	elif report.has_hours_to_leave:
		when = tr("Their trader is here for another %s") % Phrases.hours(report.hours_to_leave)
	elif report.stance == StanceCode.HOSTILE:
		when = Phrases.refusal(RefusalCode.HOSTILE)
	elif _campaign.can(AbilityCode.REMOTE_TRADE):
		when = tr("They trade by radio at any time")
	var about: String = tr("Each deal can be struck once, until the next trader comes.")
	var row: InfoRow = card.row(when, "", about).with_icon(Looks.alert_icon("trader"))
	row.styled(&"NameLabel" if report.has_hours_to_leave else &"RowLabel")
	for at: int in len(report.deals):
		card.part(_write_deal.bind(report.deals[at], Command.trade(faction, at)))


func _write_deal(card: RowWriter, deal: DealReport, command: Dictionary) -> void:
	var labels: Dictionary[String, String] = {
		RefusalCode.SOLD_OUT: tr("Deal made"), RefusalCode.STORES_FULL: tr("No space")
	}
	var label: String = labels.get(_grid.check_command(command), tr("Barter"))
	var gets: String = tr("You get: %s") % CampaignText.bill(_grid, deal.get_)
	var button: ActionButton = card.command_button(label, "trade", command, gets, deal.give)
	button.show_price(_grid, deal.give, deal.get_)
