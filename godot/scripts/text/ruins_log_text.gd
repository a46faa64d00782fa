class_name RuinsLogText
extends Object
## The ruins' events as sentences.


## The log's line for an event, or "" if the event has none. [param room] may be null.
static func line(event: RuinsEvent, room: StoryRoomReport) -> String:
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
		RuinsEvent.HARMED:
			words = _harm(event.cause) + " " + _loss(event)
		RuinsEvent.GREW:
			words = Tr.text("You reach level %d!") % event.level
		RuinsEvent.TOOK:
			words = _took(event.thing)
		RuinsEvent.USED:
			words = _used(event.thing)
		RuinsEvent.CHOSE when room and event.choice < room.story.choices.size():
			words = Phrases.local(room.story.choices[event.choice].result)
		RuinsEvent.SPOTTED:
			words = _spotted(event.breed)
		RuinsEvent.READIED:
			words = _readied(event.breed)
		RuinsEvent.ENDED:
			words = _ended(event.outcome)
		RuinsEvent.CHARGED when not event.hits:
			words = Tr.text("The Ram crashes into the wall, and is dazed.")
		_:
			words = _deed(event.type)
	return words


static func _deed(type: String) -> String:
	var lines: Dictionary[String, String] = {
		RuinsEvent.BOUNCED: Tr.text("It bounces off the armour."),
		RuinsEvent.FIRED: Tr.text("The Gunner fires."),
		RuinsEvent.CHARGED: Tr.text("The Ram charges."),
		RuinsEvent.LEAPT: Tr.text("The heap of scrap springs at you!"),
		RuinsEvent.HOWLED: Tr.text("The Howler wails. They are coming for you."),
		RuinsEvent.BURST: Tr.text("A blast!"),
	}
	return lines.get(type, "")


static func _readied(breed: String) -> String:
	var lines: Dictionary[String, String] = {
		BreedCode.GUNNER: Tr.text("The Gunner takes aim."),
		BreedCode.RAM: Tr.text("The Ram revs up."),
		BreedCode.SIREN: Tr.text("The Howler draws breath."),
		BreedCode.FUSE: Tr.text("The Fuse hisses!"),
	}
	return lines.get(breed, "")


static func _harm(cause: String) -> String:
	var lines: Dictionary[String, String] = {
		HarmCode.SPIKES: Tr.text("You step on the spikes."),
		HarmCode.STEAM: Tr.text("Steam scalds you."),
	}
	return lines.get(cause, Tr.text("The blast catches you."))


static func _used(id: String) -> String:
	var lines: Dictionary[String, String] = {
		ThingCode.FLARE: Tr.text("Your flare blinds the machines."),
		ThingCode.SMOKE: Tr.text("Smoke hides you."),
		ThingCode.TRAP: Tr.text("You set a trap."),
	}
	return lines.get(id, "")


static func _hit(event: RuinsEvent) -> String:
	if event.left > 0:
		var wound: String = Tr.plural(
			"The %s takes %d point of damage.", "The %s takes %d points of damage.", event.damage
		)
		return wound % [RuinsText.foe(event.breed), event.damage]
	var ends: Dictionary[String, String] = {
		BreedCode.COWARD: Tr.text("The Skulker flies to pieces."),
		BreedCode.BRAVE: Tr.text("The Patroller falls, and its lamp goes out."),
		BreedCode.PASSIVE: Tr.text("The Sentry grinds to a halt for good."),
	}
	return ends.get(event.breed, Tr.text("The %s is destroyed.") % RuinsText.foe(event.breed))


static func _blow(event: RuinsEvent) -> String:
	var blows: Dictionary[String, String] = {
		SideCode.FRONT: Tr.text("The %s strikes you head-on."),
		SideCode.FLANK: Tr.text("The %s strikes you from the side."),
		SideCode.BACK: Tr.text("The %s strikes you in the back."),
	}
	return blows[event.side] % RuinsText.foe(event.breed)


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
		ThingCode.FLARE: Tr.text("You pick up a flare."),
		ThingCode.SMOKE: Tr.text("You pick up a smoke pot."),
		ThingCode.TRAP: Tr.text("You pick up a trap."),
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
		BreedCode.GUNNER: Tr.text("A Gunner swings its barrel round."),
		BreedCode.RAM: Tr.text("A Ram lowers its blade."),
		BreedCode.SIREN: Tr.text("A Howler's lamp starts to turn."),
		BreedCode.LURKER: Tr.text("That heap of scrap has eyes."),
		BreedCode.FUSE: Tr.text("A Fuse trots happily toward you."),
		BreedCode.ARMOURED: Tr.text("The floor shakes under an Ironclad."),
	}
	return lines[breed]


static func _ended(outcome: String) -> String:
	var lines: Dictionary[String, String] = {
		RuinsOutcomeCode.WON: Tr.text("You reach the exit."),
		RuinsOutcomeCode.DIED: Tr.text("You fall, and the lantern goes out."),
		RuinsOutcomeCode.TURNED_BACK: Tr.text("You turn back."),
	}
	return lines[outcome]
