class_name TraitsChapter
extends Chapter
## Who dwellers are, and what happens in their lives: traits, pasts, ties, limits and wishes.

## The effects of which less is better.
const BURDENS: Array[String] = ["appetite", "illness"]


func _write() -> void:
	var lead: String = tr("Everyone has a trait, and %s have a second.")
	lead %= _percent(_rules.growth.second_trait)
	_begin("traits", tr("Traits"), Looks.ui_icon("mood"), lead)
	for entry: TraitData in Reports.data(_grid).traits.values():
		_write_trait(entry)
	_write_pasts()
	_write_ties()
	_write_limits()
	_write_wishes()


func _write_trait(entry: TraitData) -> void:
	_page.block(Phrases.local(entry.name))
	if entry.has_habit:
		_page.note(Phrases.local(entry.habit))
	for skill: String in entry.talents:
		_skill_row(skill, _bonus(entry.talents[skill]), entry.talents[skill])
	for effect: String in PeopleText.TRAIT_EFFECTS:
		if entry[effect] != 0:
			var line: String = tr(PeopleText.TRAIT_EFFECTS[effect]) % Phrases.signed(entry[effect])
			var tone: float = entry[effect] * (-1.0 if effect in BURDENS else 1.0)
			_page.row(line.get_slice(": ", 0), line.get_slice(": ", 1), tone)
	if _page.blocks[-1].rows.is_empty():
		_page.note(tr("Changes nothing."))


func _write_pasts() -> void:
	if Reports.data(_grid).pasts.is_empty():
		return
	var lead: String = tr("Everyone has a past. A percentage by a skill is effort in that work.")
	_begin("traits/pasts", tr("Pasts"), Looks.ui_icon("past"), lead)
	for entry: TraitData in Reports.data(_grid).pasts.values():
		_write_trait(entry)


func _write_ties() -> void:
	var lives: LifeRulesData = _rules.lives
	if lives.rivals == 0:
		return
	var lead: String = tr(
		"Ties count in a crew. Automatic staffing ignores them, but you need not."
	)
	_begin("traits/ties", tr("Friends and rivals"), Looks.ui_icon("friend"), lead)
	_page.block(tr("Those who are close"))
	_page.note(tr("Friends, a partner, parents and children. People make friends as they meet."))
	_page.row(tr("Effort, for each in the crew"), _bonus(lives.close_effort), lives.close_effort)
	var friend: int = _rules.mood.friend
	_page.row(tr("Mood, for each friend in the crew"), Phrases.signed(friend), friend)
	_page.row(tr("Friends, at most"), str(_rules.family.friends))
	_page.block(tr("Those who have fallen out"))
	_page.note(tr("Quarrels come of hunger, cold and bad temper. Rivals may make it up."))
	_page.row(tr("Effort, for each in the crew"), _bonus(lives.rival_effort), lives.rival_effort)
	_page.row(tr("Mood, for each in the crew"), Phrases.signed(lives.rival_mood), lives.rival_mood)
	_page.row(tr("Rivals, at most"), str(lives.rivals))


func _write_limits() -> void:
	var lives: LifeRulesData = _rules.lives
	if lives.break_hours == 0 and lives.high_hours == 0:
		return
	var lead: String = tr(
		"A mood that lasts comes to something. Its hours wear off once it passes."
	)
	_begin("traits/limits", tr("Breaking and high points"), Looks.ui_icon("life"), lead)
	if lives.break_hours > 0:
		_page.block(tr("A breaking point"))
		_page.note(tr("A strike, a brawl, a theft, or leaving for good."))
		_page.row(tr("While mood is below"), str(lives.moods[0]))
		_page.row(tr("A warning comes after"), _hours(lives.warning_hours))
		_page.row(tr("It can come after"), _hours(lives.break_hours))
		_page.row(tr("Between two in the vault, at least"), _hours(lives.break_gap_hours))
	if lives.high_hours > 0:
		_page.block(tr("A high point"))
		_page.note(tr("Inspiration, a feast or an invention."))
		_page.row(tr("While mood is at least"), str(lives.moods[1]))
		_page.row(tr("It can come after"), _hours(lives.high_hours))
		_page.row(tr("Between two in the vault, at least"), _hours(lives.high_gap_hours))


func _write_wishes() -> void:
	var lives: LifeRulesData = _rules.lives
	if lives.wishes == 0:
		return
	var lead: String = tr("Now and then a dweller asks for something, and remembers your answer.")
	_begin("traits/wishes", tr("Wishes"), Looks.ui_icon("wish"), lead)
	_page.block(tr("When they come"))
	_page.row(tr("At a time"), str(lives.wishes))
	_page.row(tr("Between two in the vault, at least"), _hours(lives.wish_gap_hours))
	_page.row(tr("An answer can wait for"), _hours(lives.wish_hours))
	_page.block(tr("Your answer"))
	_page.note(tr("Some wishes have a price. Others come true once you do what was asked."))
	_page.note(tr("A wish that is left unanswered counts as refused."))
