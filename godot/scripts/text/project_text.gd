class_name ProjectText
extends Object
## Phrases for how the great project's loads and its charge are coming along.

const FULL_CHARGE: float = 100.0


## The name of the project's icons in [code]art/alerts[/code] and [code]art/ui[/code].
static func icon_name(grid: VaultGrid) -> String:
	var own: String = "project_" + Reports.about(grid).scenario
	return "project" if Looks.alert_icon(own) == Looks.DEFAULT_ICON else own


static func icon(grid: VaultGrid) -> Texture2D:
	return Looks.alert_icon(icon_name(grid))


static func glyph(grid: VaultGrid) -> Texture2D:
	return Looks.ui_icon(icon_name(grid))


## What the next load is doing, or what it waits for.
static func load_status(grid: VaultGrid, project: ProjectReport) -> EffectLine:
	if project.has_hours_to_load:
		var rising: String = Tr.text("A load is going up, and is in place in %s.")
		return _good(rising % Phrases.hours(project.hours_to_load))
	if project.is_loading:
		return _bad(Tr.text("The load hangs still, because nobody is hauling it."))
	var refusal: String = grid.check_command(Command.deliver())
	if refusal:
		return _bad(Tr.text("The next load waits. %s.") % Phrases.refusal(refusal))
	if project.has_waits_for:
		var held: String = Tr.text(
			"The next load is held back, so that the vault is not left short: %s."
		)
		return _bad(held % Tr.in_sentence(Names.resource(grid, project.waits_for)))
	return _good(Tr.text("A load can go up now."))


## Whether the charge is rising, and if not, why.
static func charge_status(grid: VaultGrid, finale: FinaleReport) -> EffectLine:
	if is_charged(finale):
		return _good(Tr.text("The charge is full, and will keep."))
	if not finale.is_charging:
		var stopped: String = Tr.text("Charging is off, and the charge leaks away.")
		return _bad(stopped if finale.charge > 0.0 else Tr.text("Charging has not begun."))
	if finale.has_lacks:
		return _bad(Tr.text("%s: too little to charge with.") % Names.resource(grid, finale.lacks))
	if not finale.has_hours_left:
		return _bad(Tr.text("The charge cannot rise without a crew."))
	return _good(Tr.text("Fully charged in about %s") % Phrases.hours(finale.hours_left))


static func is_charged(finale: FinaleReport) -> bool:
	return finale.charge >= FULL_CHARGE


static func _good(text: String) -> EffectLine:
	return EffectLine.new(Looks.ui_icon("check"), text, true)


static func _bad(text: String) -> EffectLine:
	return EffectLine.new(Looks.ui_icon("warning"), text, false)
