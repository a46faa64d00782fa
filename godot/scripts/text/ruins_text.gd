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
		BreedCode.PASSIVE: Tr.text("Sentry"),
		BreedCode.GUNNER: Tr.text("Gunner"),
		BreedCode.RAM: Tr.text("Ram"),
		BreedCode.SIREN: Tr.text("Howler"),
		BreedCode.LURKER: Tr.text("Lurker"),
		BreedCode.FUSE: Tr.text("Fuse"),
		BreedCode.ARMOURED: Tr.text("Ironclad"),
	}[breed]


static func habit(breed: String) -> String:
	var habits: Dictionary[String, String] = {
		BreedCode.COWARD: Tr.text("Works round to strike in the back. Face it, and it gives way."),
		BreedCode.BRAVE: Tr.text("Comes from the front, and never strikes in the back."),
		BreedCode.PASSIVE: Tr.text("Never moves, and strikes whoever stands beside it."),
		BreedCode.GUNNER:
		Tr.text("Aims, then shoots in a line. Step aside, and close in as it reloads."),
		BreedCode.RAM: Tr.text("Aims, then charges. Step aside, and the wall will daze it."),
		BreedCode.SIREN:
		Tr.text("Calls every foe around a turn after it sees you. Silence it first."),
		BreedCode.LURKER:
		Tr.text("Springs from two steps, for double damage. Wake it with a knife."),
		BreedCode.FUSE: Tr.text("Runs up and bursts a turn later, or when destroyed. Step back."),
		BreedCode.ARMOURED:
		Tr.text("Knives bounce off it. It acts every second turn: strike, then step back."),
	}
	return habits[breed]


static func thing(id: String) -> String:
	var names: Dictionary[String, String] = {
		ThingCode.KNIFE: Tr.text("Knife"),
		ThingCode.PLATE: Tr.text("Armour plate"),
		ThingCode.BANDAGE: Tr.text("Bandage"),
		ThingCode.FLARE: Tr.text("Flare"),
		ThingCode.SMOKE: Tr.text("Smoke pot"),
		ThingCode.TRAP: Tr.text("Trap"),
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
		ThingCode.FLARE: Tr.text("Dazes every foe in sight. Turns: %d.") % rules.tools.flare_turns,
		ThingCode.SMOKE:
		Tr.text("Hides you until you strike or throw. Turns: %d.") % rules.tools.smoke_turns,
		ThingCode.TRAP:
		(
			Tr.text("Is set ahead, and holds a foe. Damage: %d, turns: %d.")
			% [rules.tools.trap_damage, rules.tools.trap_turns]
		),
		ThingCode.SURVIVOR: Tr.text("Walk up, and they will follow you to the vault."),
	}
	return uses.get(id, Tr.text("The vault could use this. Step here to take it."))


static func hazard(id: String) -> String:
	var names: Dictionary[String, String] = {
		HazardCode.SPIKES: Tr.text("Spikes"),
		HazardCode.VENT: Tr.text("Steam vent"),
		HazardCode.CANISTER: Tr.text("Fuel drum"),
		HazardCode.SNARE: Tr.text("Trap"),
	}
	return names[id]


static func danger(id: String, rules: RunRulesReport) -> String:
	var dangers: Dictionary[String, String] = {
		HazardCode.SPIKES:
		Tr.text("Hurts whoever steps here, foes too. Damage: %d.") % rules.hazards.spikes,
		HazardCode.VENT:
		Tr.text("Scalds whoever is on it every fourth turn. Damage: %d.") % rules.hazards.vent,
		HazardCode.CANISTER:
		(
			Tr.text("A knife or a shot bursts it over the tiles around. Damage: %d.")
			% rules.hazards.canister
		),
	}
	return dangers.get(id, use(ThingCode.TRAP, rules))


static func story_hint() -> String:
	return Tr.text("Step here, or wait here, to read it. You can make one choice.")


static func refusal(code: String) -> String:
	var phrases: Dictionary[String, String] = {
		RefusalCode.WALL: Tr.text("A wall is in the way."),
		NO_WAY: Tr.text("There is no way there."),
		RefusalCode.NO_KNIFE: Tr.text("You have no knives left."),
		RefusalCode.NO_TOOL: Tr.text("You have nothing like that to use."),
		NO_FOE: Tr.text("No foe is in sight."),
		RefusalCode.ENGAGED:
		Tr.text("You cannot turn back with a foe beside you. Destroy it, or get away."),
	}
	return phrases.get(code, Tr.text("This trip is over."))
