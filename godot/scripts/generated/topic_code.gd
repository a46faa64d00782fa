# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TopicCode
extends Object
## A group of reports that change together.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The tick and the date.
const TIME: String = "time"
## Which rooms stand where, and what can be built: [code]rooms[/code] and [code]offers[/code].
const LAYOUT: String = "layout"
## Whatever accrues, moves or follows from the stocks: every report that no other topic names.
const FIGURES: String = "figures"
## The world above ground: [code]surface[/code], [code]sways[/code], [code]factions[/code], [code]places[/code] and [code]away[/code].
const SURFACE: String = "surface"
## What is over and on record: [code]journal[/code], [code]laws[/code] and [code]ending[/code].
const JOURNAL: String = "journal"
const ALL: Array[String] = [
	TIME,
	LAYOUT,
	FIGURES,
	SURFACE,
	JOURNAL,
]
