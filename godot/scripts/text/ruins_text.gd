class_name RuinsText
extends Object
## The ruins in words. The hero is “you”, in the present tense, which has no gender in Russian.

const FINDS: Array[String] = ["salvage", "medicine", "gear", "papers", "survivor"]


static func foe(breed: String) -> String:
	return {
		"coward": Tr.text("Skulker"), "brave": Tr.text("Patroller"), "passive": Tr.text("Sentry")
	}[breed]


static func habit(breed: String) -> String:
	var habits: Dictionary[String, String] = {
		"coward": Tr.text("Works round to strike in the back. Face it, and it gives way."),
		"brave": Tr.text("Comes from the front, and never strikes in the back."),
		"passive": Tr.text("Never moves, and strikes whoever stands beside it."),
	}
	return habits[breed]


static func thing(id: String) -> String:
	var names: Dictionary[String, String] = {
		"knife": Tr.text("Knife"),
		"plate": Tr.text("Armour plate"),
		"bandage": Tr.text("Bandage"),
		"salvage": Tr.text("Salvage"),
		"medicine": Tr.text("Medicines"),
		"gear": Tr.text("Gear"),
		"papers": Tr.text("Papers"),
		"survivor": Tr.text("Survivor"),
	}
	return names[id]


## [param rules] are those of [method RuinsRun.state].
static func use(id: String, rules: Dictionary) -> String:
	var uses: Dictionary[String, String] = {
		"knife":
		(
			Tr.text("Flies straight, at a range of %d, and adds %d to your damage.")
			% [rules["knife"]["range"], rules["knife"]["damage"]]
		),
		"plate":
		Tr.text("Adds %d to armour, which is spent before health.") % rules["plate"]["armour"],
		"bandage":
		Tr.text("Adds %d to health. It stays there until you are hurt.") % rules["bandage"],
		"survivor": Tr.text("Walk up, and they will follow you to the vault."),
	}
	return uses.get(id, Tr.text("The vault could use this. Step here to take it."))


static func refusal(code: String) -> String:
	var phrases: Dictionary[String, String] = {
		"wall": Tr.text("A wall is in the way."),
		"no_way": Tr.text("There is no way there."),
		"no_knife": Tr.text("You have no knives left."),
		"no_foe": Tr.text("No foe is in sight."),
		"engaged": Tr.text("You cannot turn back with a foe beside you. Destroy it, or get away."),
	}
	return phrases.get(code, Tr.text("This trip is over."))


## A line of the log, or nothing for an event that isn't worth one.
static func line(event: Dictionary) -> String:
	var words: String = ""
	match event["type"]:
		"threw" when event["hits"]:
			words = Tr.text("Your knife finds its mark.")
		"threw":
			words = Tr.text("Your knife clatters to the floor.")
		"hit":
			words = _hit(event)
		"hurt":
			words = _blow(event) + " " + _loss(event)
		"grew":
			words = Tr.text("You reach level %d!") % event["level"]
		"took":
			words = _took(str(event["thing"]))
		"spotted":
			words = _spotted(str(event["breed"]))
		"ended":
			words = _ended(str(event["outcome"]))
	return words


static func _hit(event: Dictionary) -> String:
	var breed: String = event["breed"]
	var damage: int = event["damage"]
	if event["left"] > 0:
		var wound: String = Tr.plural(
			"The %s takes %d point of damage.", "The %s takes %d points of damage.", damage
		)
		return wound % [foe(breed), damage]
	var ends: Dictionary[String, String] = {
		"coward": Tr.text("The Skulker flies to pieces."),
		"brave": Tr.text("The Patroller falls, and its lamp goes out."),
		"passive": Tr.text("The Sentry grinds to a halt for good."),
	}
	return ends[breed]


static func _blow(event: Dictionary) -> String:
	var blows: Dictionary[String, String] = {
		"front": Tr.text("The %s strikes you head-on."),
		"flank": Tr.text("The %s strikes you from the side."),
		"back": Tr.text("The %s strikes you in the back."),
	}
	return blows[event["side"]] % foe(str(event["breed"]))


static func _loss(event: Dictionary) -> String:
	var health: int = event["health"]
	if health == 0:
		return Tr.text("Your armour takes the blow.")
	var loss: String = Tr.plural(
		"You lose %d point of health.", "You lose %d points of health.", health
	)
	return (Tr.text("Your armour gives way.") + " " if event["armour"] > 0 else "") + loss % health


static func _took(id: String) -> String:
	var lines: Dictionary[String, String] = {
		"knife": Tr.text("You pick up a knife."),
		"plate": Tr.text("You strap on an armour plate."),
		"bandage": Tr.text("You bandage your wounds."),
		"salvage": Tr.text("You stow some salvage in your pack."),
		"medicine": Tr.text("You find some medicine."),
		"gear": Tr.text("You find a case of gear."),
		"papers": Tr.text("You find old blueprints."),
		"survivor": Tr.text("You find a survivor, who comes with you."),
	}
	return lines[id]


static func _spotted(breed: String) -> String:
	var lines: Dictionary[String, String] = {
		"coward": Tr.text("A Skulker stirs in the shadows."),
		"brave": Tr.text("A Patroller turns its lamp on you."),
		"passive": Tr.text("Your lantern picks out a Sentry."),
	}
	return lines[breed]


static func _ended(outcome: String) -> String:
	var lines: Dictionary[String, String] = {
		"won": Tr.text("You reach the exit."),
		"died": Tr.text("You fall, and the lantern goes out."),
		"turned_back": Tr.text("You turn back."),
	}
	return lines[outcome]
