extends Node
## Tells what the vault above it has begun to play.


func _ready():
	await get_parent().ready
	print("plays {scenario} with seed {seed}".format(get_parent().grid.about()))
