# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name TerminalReports
extends Object
## Reads the shelf of cartridges, and runs one.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method CartridgeShelf.list].
static func list() -> Array[CartridgeReport]:
	var typed: Array[CartridgeReport] = []
	for _item: Variant in CartridgeShelf.list():
		typed.append(CartridgeReport.new(_item))
	return typed


## The result of [method CartridgeShelf.create].
static func create() -> NewCartridgeReport:
	var typed: NewCartridgeReport = NewCartridgeReport.new(CartridgeShelf.create())
	return typed


## The result of [method CartridgeScreen.start].
static func start(screen: CartridgeScreen, path: String) -> FrameReport:
	var typed: FrameReport = FrameReport.new(screen.start(path))
	return typed


## The result of [method CartridgeScreen.tick]. It is null when there is nothing to report.
static func tick(screen: CartridgeScreen, seconds: float) -> FrameReport:
	var fields: Dictionary = screen.tick(seconds)
	var typed: FrameReport = FrameReport.new(fields) if fields else null
	return typed
