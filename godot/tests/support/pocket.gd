extends Node
## A persistent node that is made while the game runs.

var coins = 0


func _ready():
	add_to_group(SaveManagerService.PERSIST_GROUP)


func save_data():
	return {"coins": coins, "playtime": SaveManager.playtime}


func load_data(data):
	coins = data.coins
