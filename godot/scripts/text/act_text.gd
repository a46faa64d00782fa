class_name ActText
extends Object
## Phrases for the campaign's acts and their tests.

const NUMERALS: Array[String] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]


## Such as “Act II”. [param count] is from 1.
static func number(count: int) -> String:
	return Tr.text("Act %s") % (NUMERALS[count - 1] if count <= NUMERALS.size() else str(count))


## Such as “Act II: Ash”.
static func title(grid: VaultGrid, id: String) -> String:
	var act_name: String = Phrases.local(Reports.data(grid).acts[id].name)
	var index: int = ids(grid).find(id)
	return "%s: %s" % [number(index + 1), act_name] if index >= 0 else act_name


## The acts of this vault's scenario, in order.
static func ids(grid: VaultGrid) -> Array[String]:
	return Reports.data(grid).scenarios[Reports.about(grid).scenario].acts
