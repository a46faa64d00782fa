class_name DiplomacyRows
extends Object
## The rows of a neighbour's card for a gift, a request for help and the pact.


static func write_envoy(
	card: RowWriter, grid: VaultGrid, faction: String, report: FactionReport
) -> void:
	var entry: FactionData = Reports.data(grid).factions[faction]
	if not (entry.gift or entry.aid):
		return
	var state: String = Tr.text("An envoy can set out")
	if report.hours_to_envoy > 0.0:
		state = Tr.text("Your envoy is back in %s") % Phrases.hours(report.hours_to_envoy)
	var about: String = Tr.text("An envoy takes a gift or a request, and is away for %s")
	card.row(state, "", about % Phrases.hours(_rules(grid).envoy_hours)).with_icon(
		Looks.icon("factions", faction)
	)
	if entry.gift:
		var gains: String = _standing(entry.gift.standing)
		if entry.has_fall and ActText.has_winter(grid):
			gains += (
				"\n" + Tr.text("Strength for the winter: %s") % Phrases.signed(entry.gift.strength)
			)
		gains += "\n" + Tr.text("A gift gets through even when the roads are closed.")
		var gift: Dictionary = Command.send_gift(faction)
		card.command_button(Tr.text("Send a gift"), "gift", gift, gains, report.gift)
		if entry.has_fall and report.winter_toll > 0.0:
			card.note(Tr.text("A gift adds %d to their strength.") % entry.gift.strength)
	if entry.aid:
		var terms: PackedStringArray = [
			Tr.text("You get: %s") % CampaignText.bill(grid, report.aid),
			_standing(-entry.aid.standing),
			Tr.text("It needs a standing of %s or more.") % Phrases.signed(entry.aid.standing),
		]
		var aid: Dictionary = Command.ask_aid(faction)
		var button: ActionButton = card.command_button(
			Tr.text("Ask for help"), "aid", aid, "\n".join(terms)
		)
		button.show_price(grid, {}, report.aid)


static func write_pact(
	card: RowWriter, grid: VaultGrid, faction: String, reports: Dictionary[String, FactionReport]
) -> void:
	var entry: FactionData = Reports.data(grid).factions[faction]
	if not entry.pact:
		return
	var title: String = Tr.text("The pact “%s”") % Phrases.local(entry.pact.name)
	var is_signed: bool = reports[faction].is_pact_signed
	var state: String = Tr.text("in force") if is_signed else ""
	var about: String = Tr.text(
		"Dues are paid each day, in advance. The pact ends if the vault can't spare them."
	)
	card.row(title, state, about).styled(&"RowLabel", &"WarningRow")
	card.note(Phrases.local(entry.pact.text))
	var effects: Array[EffectLine] = CampaignText.perks(grid, entry.pact.perks)
	for due: EffectLine in CampaignText.stocks(grid, reports[faction].dues, -1):
		due.text = Tr.text("%s a day") % due.text
		effects.append(due)
	card.effects(effects, 260.0)
	var resentment: String = ""
	if entry.has_rival and reports[entry.rival].strength > 0.0 and not is_signed:
		resentment = Tr.text("Signing it costs standing: %s %s")
		resentment %= [Names.faction(grid, entry.rival), Phrases.signed(-_rules(grid).jealousy)]
		card.note(resentment)
	var breach: String = Tr.text("Ending it costs standing: %s %s")
	breach %= [Phrases.local(entry.name), Phrases.signed(-_rules(grid).breach)]
	card.note(breach)
	var signing: Dictionary = Command.pact(faction, true)
	var refusal: String = grid.check_command(signing)
	if refusal and not is_signed:
		card.warning(Phrases.refusal(refusal))
	# With one button for both, a double click would sign the pact and break it.
	var buttons: RowWriter = card.buttons()
	buttons.command_button(Tr.text("Sign"), "pact", signing, resentment, reports[faction].dues)
	if is_signed:
		buttons.command_button(Tr.text("End it"), "close", Command.pact(faction, false), breach)


static func _standing(change: int) -> String:
	return Tr.text("Standing: %s") % Phrases.signed(change)


static func _rules(grid: VaultGrid) -> TradeRulesData:
	return Reports.data(grid).campaign.trade
