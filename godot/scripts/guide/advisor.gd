class_name Advisor
extends RefCounted
## Finds what the [Guide] should suggest, by asking the model about each choice.
##
## A suggestion is [code]{kind, cell, order}[/code], or empty if there is none to make.

## A site that the stores will be able to pay for is worth waiting for.
const FITS: Array[String] = ["", "too_expensive"]
## How many points of efficiency a cell's distance from the lift is worth.
const DISTANCE: float = 10.0
## And how many a deposit that another kind could have used.
const WASTE: float = 25.0

var _grid: VaultGrid
var _known: Dictionary[String, Dictionary] = {}


func _init(grid: VaultGrid) -> void:
	_grid = grid


## Plans are dear, so suggestions are kept until this is called.
func forget() -> void:
	_known.clear()


## A room for the stock that will run out first. It has [code]resource[/code] too.
func remedy() -> Dictionary:
	if "remedy" not in _known:
		_known["remedy"] = {}
		for resource: String in _falling():
			var site: Dictionary = _best_site(maker_of(resource))
			if site:
				_known["remedy"] = site.merged({"resource": resource})
				break
	return _known["remedy"]


## A room with beds.
func housing() -> Dictionary:
	if "housing" not in _known:
		var has_beds: Callable = func(entry: Dictionary) -> bool:
			return "hosts" in entry and entry["hosts"]["activity"] == "sleep"
		_known["housing"] = _best_site(_cheapest(has_beds))
	return _known["housing"]


## A cell that would join a room, a workplace for choice.
func widening() -> Dictionary:
	if "widening" not in _known:
		var sites: Array[Dictionary] = []
		for room: Dictionary in _grid.rooms():
			var cell: Vector2i = room["cell"]
			var width: int = room["width"]
			var order: String = "extend" if room["level"] > 1 else "build"
			for beside: Vector2i in [cell + Vector2i.LEFT, cell + Vector2i.RIGHT * width]:
				var site: Dictionary = _site(str(room["kind"]), beside, order)
				if site and site["width"] > width:
					site["merit"] += _want(str(room["kind"]))
					sites.append(site)
		_known["widening"] = _best(sites)
	return _known["widening"]


## The cheapest unlocked kind that makes [param resource], or an empty string.
func maker_of(resource: String) -> String:
	return _cheapest(func(entry: Dictionary) -> bool: return _makes(entry, resource))


## The locked kind that needs the fewest dwellers, or an empty string.
func next_unlock() -> String:
	var offers: Dictionary = _grid.offers()
	var next: String = ""
	for kind: String in offers:
		var is_sooner: bool = not next or _grid.KINDS[kind]["unlock"] < _grid.KINDS[next]["unlock"]
		if is_sooner and not offers[kind]["is_unlocked"]:
			next = kind
	return next


func eases_shortage(kind: String) -> bool:
	var entry: Dictionary = _grid.KINDS[kind]
	return _falling().any(func(resource: String) -> bool: return _makes(entry, resource))


## A cell of each room with a vacant job, and how many work there.
func vacancies() -> Dictionary[Vector2i, int]:
	var found: Dictionary[Vector2i, int] = {}
	for room: Dictionary in _grid.room_states():
		if len(room["crew"]) < room["jobs"]:
			found[room["cell"]] = len(room["crew"])
	return found


## The room with a vacant job that has the fewest workers, or an empty dictionary.
func post() -> Dictionary:
	var crews: Dictionary[Vector2i, int] = vacancies()
	if crews.is_empty():
		return {}
	var cell: Vector2i = crews.find_key(crews.values().min())
	return _grid.room_report(cell)


## The resources that will run out, the soonest first.
func _falling() -> Array:
	var stocks: Dictionary = _grid.stocks()
	var falling: Array = stocks.keys().filter(
		func(id: String) -> bool: return "hours_left" in stocks[id]
	)
	falling.sort_custom(
		func(a: String, b: String) -> bool: return stocks[a]["hours_left"] < stocks[b]["hours_left"]
	)
	return falling


func _makes(entry: Dictionary, resource: String) -> bool:
	var rates: Dictionary = entry["rates"]
	return rates.get(resource, 0) > 0


func _want(kind: String) -> float:
	return (100.0 if eases_shortage(kind) else 0.0) + (50.0 if "work" in _grid.KINDS[kind] else 0.0)


func _cheapest(suits: Callable) -> String:
	var offers: Dictionary = _grid.offers()
	var best: String = ""
	for kind: String in offers:
		if offers[kind]["is_unlocked"] and suits.call(_grid.KINDS[kind]):
			if not best or offers[kind]["price"]["total"] < offers[best]["price"]["total"]:
				best = kind
	return best


## Looks no deeper than the vault is built, unless it must, so that the site is likely in view.
func _best_site(kind: String) -> Dictionary:
	var deepest: int = 0
	for room: Dictionary in _grid.rooms():
		var cell: Vector2i = room["cell"]
		deepest = maxi(deepest, cell.y)
	var sites: Array[Dictionary] = []
	for floor_index: int in _grid.size().y:
		if sites and floor_index > deepest:
			break
		for column: int in _grid.size().x:
			var site: Dictionary = _site(kind, Vector2i(column, floor_index), "build")
			if site:
				sites.append(site)
	return _best(sites)


func _site(kind: String, cell: Vector2i, order: String) -> Dictionary:
	if _grid.call("check_" + order, kind, cell) not in FITS:
		return {}
	var plan: Dictionary = _grid.plan(order, [kind, cell])
	var merit: float = plan["efficiency"]["total"] - plan["price"]["total"]
	merit -= DISTANCE * absi(cell.x - _grid.shaft_column())
	if cell in _grid.deposits() and _grid.deposits()[cell] not in _grid.KINDS[kind]["sites"]:
		merit -= WASTE
	for effect: Dictionary in plan["effects"]:
		merit += effect["change"]
	return {
		"kind": kind, "cell": cell, "order": order, "width": plan["room"]["width"], "merit": merit
	}


func _best(sites: Array[Dictionary]) -> Dictionary:
	var best: Dictionary = {}
	for site: Dictionary in sites:
		if not best or site["merit"] > best["merit"]:
			best = site
	return best
