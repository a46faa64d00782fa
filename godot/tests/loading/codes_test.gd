extends "res://godot/tests/support/scene_test.gd"
## The compiler can't see that a table of phrases lacks a code which was added in Rust.


func sorted(codes):
	var copy = [] + codes
	copy.sort()
	return copy


func test_every_code_that_the_model_has_has_a_phrase():
	equal(sorted(Explanation.TERMS.keys() + [WhyCode.NAMED]), sorted(WhyCode.ALL))
	equal(sorted(KindText.EFFECTS.keys() + KindText.COMPOUND_EFFECTS), sorted(EffectReport.ALL))
	for pair in [
		[AlertText.TITLES, AlertKindCode.ALL],
		[CampaignText.STANCES, StanceCode.ALL],
		[ChronicleText.OUTCOMES, GameOutcomeCode.ALL],
		[ExpeditionText.OUTCOMES, RuinsOutcomeCode.ALL],
		[ExpeditionText.RETURNS, RuinsOutcomeCode.ALL],
		[ItemText.SLOTS, SlotCode.ALL],
		[NewsText.VERDICTS, VerdictCode.ALL],
		[PeopleText.DOING, ActivityCode.ALL],
		[PeopleText.GOING, ActivityCode.ALL],
		[Phrases.REFUSALS, RefusalCode.ALL],
		[TieText.GLYPHS, TieCode.ALL],
		[TieText.NAMES, TieCode.ALL],
	]:
		equal(sorted(pair[0].keys()), sorted(pair[1]))
