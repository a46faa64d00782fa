class_name RuinsText
extends Object
## The ruins in words. The hero is “you”, in the present tense, which has no gender in Russian.

## The screen refuses these two itself, so they are not in [RefusalCode].
const NO_WAY: String = "no_way"
const NO_FOE: String = "no_foe"
## The things that are carried home, and not used on the spot.
const FINDS: Array[String] = [
	ThingCode.SALVAGE, ThingCode.MEDICINE, ThingCode.GEAR, ThingCode.PAPERS, ThingCode.SURVIVOR
]


static func foe(breed: String) -> String:
	return {
		BreedCode.COWARD: Tr.text("Skulker"),
		BreedCode.BRAVE: Tr.text("Patroller"),
		BreedCode.PASSIVE: Tr.text("Sentry")
	}[breed]


static func habit(breed: String) -> String:
	var habits: Dictionary[String, String] = {
		BreedCode.COWARD: Tr.text("Works round to strike in the back. Face it, and it gives way."),
		BreedCode.BRAVE: Tr.text("Comes from the front, and never strikes in the back."),
		BreedCode.PASSIVE: Tr.text("Never moves, and strikes whoever stands beside it."),
	}
	return habits[breed]


static func thing(id: String) -> String:
	var names: Dictionary[String, String] = {
		ThingCode.KNIFE: Tr.text("Knife"),
		ThingCode.PLATE: Tr.text("Armour plate"),
		ThingCode.BANDAGE: Tr.text("Bandage"),
		ThingCode.SALVAGE: Tr.text("Salvage"),
		ThingCode.MEDICINE: Tr.text("Medicines"),
		ThingCode.GEAR: Tr.text("Gear"),
		ThingCode.PAPERS: Tr.text("Papers"),
		ThingCode.SURVIVOR: Tr.text("Survivor"),
	}
	return names[id]


static func use(id: String, rules: RunRulesReport) -> String:
	var uses: Dictionary[String, String] = {
		ThingCode.KNIFE:
		(
			Tr.text("Flies straight, at a range of %d, and adds %d to your damage.")
			% [rules.knife.range, rules.knife.damage]
		),
		ThingCode.PLATE:
		Tr.text("Adds %d to armour, which is spent before health.") % rules.plate.armour,
		ThingCode.BANDAGE:
		Tr.text("Adds %d to health. It stays there until you are hurt.") % rules.bandage,
		ThingCode.SURVIVOR: Tr.text("Walk up, and they will follow you to the vault."),
	}
	return uses.get(id, Tr.text("The vault could use this. Step here to take it."))


static func refusal(code: String) -> String:
	var phrases: Dictionary[String, String] = {
		RefusalCode.WALL: Tr.text("A wall is in the way."),
		NO_WAY: Tr.text("There is no way there."),
		RefusalCode.NO_KNIFE: Tr.text("You have no knives left."),
		NO_FOE: Tr.text("No foe is in sight."),
		RefusalCode.ENGAGED:
		Tr.text("You cannot turn back with a foe beside you. Destroy it, or get away."),
	}
	return phrases.get(code, Tr.text("This trip is over."))


## The log's line for an event, or "" if the event has none.
static func line(event: RuinsEvent) -> String:
	var words: String = ""
	match event.type:
		RuinsEvent.THREW when event.hits:
			words = Tr.text("Your knife finds its mark.")
		RuinsEvent.THREW:
			words = Tr.text("Your knife clatters to the floor.")
		RuinsEvent.HIT:
			words = _hit(event)
		RuinsEvent.HURT:
			words = _blow(event) + " " + _loss(event)
		RuinsEvent.GREW:
			words = Tr.text("You reach level %d!") % event.level
		RuinsEvent.TOOK:
			words = _took(event.thing)
		RuinsEvent.SPOTTED:
			words = _spotted(event.breed)
		RuinsEvent.ENDED:
			words = _ended(event.outcome)
	return words


static func _hit(event: RuinsEvent) -> String:
	if event.left > 0:
		var wound: String = Tr.plural(
			"The %s takes %d point of damage.", "The %s takes %d points of damage.", event.damage
		)
		return wound % [foe(event.breed), event.damage]
	var ends: Dictionary[String, String] = {
		BreedCode.COWARD: Tr.text("The Skulker flies to pieces."),
		BreedCode.BRAVE: Tr.text("The Patroller falls, and its lamp goes out."),
		BreedCode.PASSIVE: Tr.text("The Sentry grinds to a halt for good."),
	}
	return ends[event.breed]


static func _blow(event: RuinsEvent) -> String:
	var blows: Dictionary[String, String] = {
		SideCode.FRONT: Tr.text("The %s strikes you head-on."),
		SideCode.FLANK: Tr.text("The %s strikes you from the side."),
		SideCode.BACK: Tr.text("The %s strikes you in the back."),
	}
	return blows[event.side] % foe(event.breed)


static func _loss(event: RuinsEvent) -> String:
	if event.health == 0:
		return Tr.text("Your armour takes the blow.")
	var loss: String = Tr.plural(
		"You lose %d point of health.", "You lose %d points of health.", event.health
	)
	return (
		(Tr.text("Your armour gives way.") + " " if event.armour > 0 else "") + loss % event.health
	)


static func _took(id: String) -> String:
	var lines: Dictionary[String, String] = {
		ThingCode.KNIFE: Tr.text("You pick up a knife."),
		ThingCode.PLATE: Tr.text("You strap on an armour plate."),
		ThingCode.BANDAGE: Tr.text("You bandage your wounds."),
		ThingCode.SALVAGE: Tr.text("You stow some salvage in your pack."),
		ThingCode.MEDICINE: Tr.text("You find some medicine."),
		ThingCode.GEAR: Tr.text("You find a case of gear."),
		ThingCode.PAPERS: Tr.text("You find old blueprints."),
		ThingCode.SURVIVOR: Tr.text("You find a survivor, who comes with you."),
	}
	return lines[id]


static func _spotted(breed: String) -> String:
	var lines: Dictionary[String, String] = {
		BreedCode.COWARD: Tr.text("A Skulker stirs in the shadows."),
		BreedCode.BRAVE: Tr.text("A Patroller turns its lamp on you."),
		BreedCode.PASSIVE: Tr.text("Your lantern picks out a Sentry."),
	}
	return lines[breed]


static func _ended(outcome: String) -> String:
	var lines: Dictionary[String, String] = {
		RuinsOutcomeCode.WON: Tr.text("You reach the exit."),
		RuinsOutcomeCode.DIED: Tr.text("You fall, and the lantern goes out."),
		RuinsOutcomeCode.TURNED_BACK: Tr.text("You turn back."),
	}
	return lines[outcome]
