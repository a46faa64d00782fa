class_name TermsButton
extends ActButton
## A scenario's own goal and how far it has come, over its deadline or its condition of defeat.

## A longer name is cut short, to leave the stocks their room. The tooltip has it in full.
@export var most_letters: int = 24


func refresh(grid: VaultGrid) -> void:
	var terms: TermsReport = Reports.terms(grid)
	visible = TermsText.is_own_game(grid) or not terms.lose.is_empty()
	if not visible:
		return
	var is_won: bool = Reports.surface(grid).has_ending
	var hours: float = TermsText.hours_left(grid, terms)
	var is_near: bool = not is_won and hours > 0.0 and hours < near_hours
	_title.text = tr("The goal is reached") if is_won else _goal(grid, terms)
	_status.text = "" if is_won else _threat(grid, terms)
	_status.visible = _status.text != ""
	_status.theme_type_variation = &"LossRate" if is_near else &"Rate"
	_bar.share = 1.0 if is_won else _progress(grid, terms.win)
	tooltip_text = Wrapping.tooltip("\n".join(TermsText.summary(grid)))


## The first condition that is still to be met. A day comes by itself, so it is shown last.
func _goal(grid: VaultGrid, terms: TermsReport) -> String:
	if terms.win.is_empty():
		return _cut(Names.project(grid))
	for need: NeedReport in terms.win:
		if not need.is_met and need.measure != "day":
			return _brief(grid, need)
	return _brief(grid, _first_unmet(terms.win))


func _threat(grid: VaultGrid, terms: TermsReport) -> String:
	var countdown: String = TermsText.countdown(grid, terms)
	if terms.win.is_empty() and terms.lose.is_empty():
		var stages: int = Reports.data(grid).campaign.project.stages.size()
		return tr("Stages built: %d of %d") % [Reports.surface(grid).built, stages]
	if countdown or terms.lose.is_empty():
		return countdown
	return tr("Defeat: %s") % TermsText.uncapitalised(_brief(grid, _first_unmet(terms.lose)))


func _progress(grid: VaultGrid, needs: Array[NeedReport]) -> float:
	if needs.is_empty():
		var stages: int = Reports.data(grid).campaign.project.stages.size()
		return float(Reports.surface(grid).built) / maxi(stages, 1)
	var total: float = 0.0
	var count: int = 0
	for need: NeedReport in needs:
		if not TermsText.is_held(need):
			total += TermsText.share(need)
			count += 1
	return total / maxi(count, 1)


func _first_unmet(needs: Array[NeedReport]) -> NeedReport:
	return needs[maxi(needs.find_custom(func(need: NeedReport) -> bool: return not need.is_met), 0)]


func _brief(grid: VaultGrid, need: NeedReport) -> String:
	var what: String = TermsText.subject(grid, need)
	if need.measure.begins_with("stock."):
		what = Names.resource(grid, need.measure.get_slice(".", 1))
	return ("%s %s" % [_cut(what), TermsText.figure(need)]).strip_edges()


func _cut(words: String) -> String:
	return words if words.length() <= most_letters else words.left(most_letters - 1) + "…"
