class_name RuinsText
extends Object
## The ruins in words. The hero is “you”, in the present tense, which has no gender in Russian.

const FINDS: Array[String] = ["salvage", "medicine", "gear", "papers", "survivor"]


static func foe(breed: String) -> String:
	return {"coward": _tr("Skulker"), "brave": _tr("Patroller"), "passive": _tr("Sentry")}[breed]


static func habit(breed: String) -> String:
	var habits: Dictionary[String, String] = {
		"coward": _tr("Works round to strike in the back. Face it, and it gives way."),
		"brave": _tr("Comes from the front, and never strikes in the back."),
		"passive": _tr("Never moves, and strikes whoever stands beside it."),
	}
	return habits[breed]


static func thing(id: String) -> String:
	var names: Dictionary[String, String] = {
		"knife": _tr("Knife"),
		"plate": _tr("Armour plate"),
		"bandage": _tr("Bandage"),
		"salvage": _tr("Salvage"),
		"medicine": _tr("Medicines"),
		"gear": _tr("Gear"),
		"papers": _tr("Papers"),
		"survivor": _tr("Survivor"),
	}
	return names[id]


## [param rules] are those of [method RuinsRun.state].
static func use(id: String, rules: Dictionary) -> String:
	var uses: Dictionary[String, String] = {
		"knife":
		(
			_tr("Flies straight, at a range of %d, and adds %d to your damage.")
			% [rules["knife"]["range"], rules["knife"]["damage"]]
		),
		"plate": _tr("Adds %d to armour, which is spent before health.") % rules["plate"]["armour"],
		"bandage": _tr("Adds %d to health. It stays there until you are hurt.") % rules["bandage"],
		"survivor": _tr("Walk up, and they will follow you to the vault."),
	}
	return uses.get(id, _tr("The vault could use this. Step here to take it."))


static func refusal(code: String) -> String:
	var phrases: Dictionary[String, String] = {
		"wall": _tr("A wall is in the way."),
		"no_way": _tr("There is no way there."),
		"no_knife": _tr("You have no knives left."),
		"no_foe": _tr("No foe is in sight."),
		"engaged": _tr("You cannot turn back with a foe beside you. Destroy it, or get away."),
	}
	return phrases.get(code, _tr("This trip is over."))


## A line of the log, or nothing for an event that isn't worth one.
static func line(event: Dictionary) -> String:
	var words: String = ""
	match event["type"]:
		"threw" when event["hits"]:
			words = _tr("Your knife finds its mark.")
		"threw":
			words = _tr("Your knife clatters to the floor.")
		"hit":
			words = _hit(event)
		"hurt":
			words = _blow(event) + " " + _loss(event)
		"grew":
			words = _tr("You reach level %d!") % event["level"]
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
		var wound: String = _tr_n(
			"The %s takes %d point of damage.", "The %s takes %d points of damage.", damage
		)
		return wound % [foe(breed), damage]
	var ends: Dictionary[String, String] = {
		"coward": _tr("The Skulker flies to pieces."),
		"brave": _tr("The Patroller falls, and its lamp goes out."),
		"passive": _tr("The Sentry grinds to a halt for good."),
	}
	return ends[breed]


static func _blow(event: Dictionary) -> String:
	var blows: Dictionary[String, String] = {
		"front": _tr("The %s strikes you head-on."),
		"flank": _tr("The %s strikes you from the side."),
		"back": _tr("The %s strikes you in the back."),
	}
	return blows[event["side"]] % foe(str(event["breed"]))


static func _loss(event: Dictionary) -> String:
	var health: int = event["health"]
	if health == 0:
		return _tr("Your armour takes the blow.")
	var loss: String = _tr_n(
		"You lose %d point of health.", "You lose %d points of health.", health
	)
	return (_tr("Your armour gives way.") + " " if event["armour"] > 0 else "") + loss % health


static func _took(id: String) -> String:
	var lines: Dictionary[String, String] = {
		"knife": _tr("You pick up a knife."),
		"plate": _tr("You strap on an armour plate."),
		"bandage": _tr("You bandage your wounds."),
		"salvage": _tr("You stow some salvage in your pack."),
		"medicine": _tr("You find some medicine."),
		"gear": _tr("You find a case of gear."),
		"papers": _tr("You find old blueprints."),
		"survivor": _tr("You find a survivor, who comes with you."),
	}
	return lines[id]


static func _spotted(breed: String) -> String:
	var lines: Dictionary[String, String] = {
		"coward": _tr("A Skulker stirs in the shadows."),
		"brave": _tr("A Patroller turns its lamp on you."),
		"passive": _tr("Your lantern picks out a Sentry."),
	}
	return lines[breed]


static func _ended(outcome: String) -> String:
	var lines: Dictionary[String, String] = {
		"won": _tr("You reach the exit."),
		"died": _tr("You fall, and the lantern goes out."),
		"turned_back": _tr("You turn back."),
	}
	return lines[outcome]


static func _tr(message: String) -> String:
	return TranslationServer.translate(message)


static func _tr_n(one: String, many: String, count: int) -> String:
	return TranslationServer.translate_plural(one, many, count)
