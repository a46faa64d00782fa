# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name KindData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var name: Dictionary:
	get:
		return raw["name"]

var description: Dictionary:
	get:
		return raw["description"]

var color: String:
	get:
		return raw.get("color", "")
var has_color: bool:
	get:
		return "color" in raw

## The price of the first cell.
var cost: int:
	get:
		return raw["cost"]

## The percentage that each standing cell adds to the price. With none, [code]rules.json[/code] decides.
var growth: int:
	get:
		return raw.get("growth", 0)
var has_growth: bool:
	get:
		return "growth" in raw

## The population that unlocks it, or the conditions that do.
var unlock: Variant:
	get:
		return raw["unlock"]

## Its group in the build bar.
var category: String:
	get:
		return raw.get("category", "")
var has_category: bool:
	get:
		return "category" in raw

## In a shortage of power, kinds with a higher priority are switched off later. The player can change this.
var priority: int:
	get:
		return raw["priority"]

## The lower tier whose place it can take.
var replaces: String:
	get:
		return raw.get("replaces", "")
var has_replaces: bool:
	get:
		return "replaces" in raw

## What it makes (above zero) or uses (below).
var rates: Dictionary[String, int]:
	get:
		if rates.is_empty():
			rates.assign(raw["rates"])
		return rates

var stores: Dictionary[String, int]:
	get:
		if stores.is_empty():
			stores.assign(raw["stores"])
		return stores

## The visitors that a cell draws in a day.
var signal_: float:
	get:
		return raw["signal"]

## The points of research that a cell makes in a day.
var research: int:
	get:
		return raw["research"]

## The work on items that a cell does in a day.
var crafting: int:
	get:
		return raw["crafting"]

## Above zero, its crew guards the door, and strikes harder there by this percentage.
var guard: int:
	get:
		return raw["guard"]

## The travellers that a cell can have out at once.
var expeditions: int:
	get:
		return raw["expeditions"]

## Above zero, it has a terminal, and a record set there adds this to everyone's mood.
var terminal: int:
	get:
		return raw["terminal"]

## The hauling for the great project that a cell does in a day.
var hauling: int:
	get:
		return raw["hauling"]

## What a cell adds to each field while it runs, or below zero takes from it.
var fields: Dictionary[String, int]:
	get:
		if fields.is_empty():
			fields.assign(raw["fields"])
		return fields

## The values of each field at which it loses no efficiency.
var bands: Dictionary[String, Array]:
	get:
		if bands.is_empty():
			bands.assign(raw["bands"])
		return bands

## Efficiency for each floor below the top one.
var per_floor: int:
	get:
		return raw["per_floor"]

## How likely each incident is to start in it, as a weight.
var risks: Dictionary[String, int]:
	get:
		if risks.is_empty():
			risks.assign(raw["risks"])
		return risks

var work: WorkData:
	get:
		if not work and raw.get("work"):
			work = WorkData.new(raw["work"])
		return work

var training: TrainingData:
	get:
		if not training and raw.get("training"):
			training = TrainingData.new(raw["training"])
		return training

var hosts: HostingData:
	get:
		if not hosts and raw.get("hosts"):
			hosts = HostingData.new(raw["hosts"])
		return hosts

## Efficiency at each width.
var widths: Array[int]:
	get:
		if widths.is_empty():
			widths.assign(raw["widths"])
		return widths

## Efficiency when it stands wholly on a deposit.
var sites: Dictionary[String, int]:
	get:
		if sites.is_empty():
			sites.assign(raw["sites"])
		return sites

## Efficiency for each adjoining room of a kind.
var neighbours: Dictionary[String, int]:
	get:
		if neighbours.is_empty():
			neighbours.assign(raw["neighbours"])
		return neighbours


func _init(fields: Dictionary) -> void:
	raw = fields
