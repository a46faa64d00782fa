class_name Search
extends RefCounted
## What the player has typed into a search field. It finds a text that has all of its words, in any
## order and any case, and with ё read as е.

var _words: PackedStringArray


static func plain(text: String) -> String:
	return text.to_lower().replace("ё", "е")


func _init(typed: String = "") -> void:
	_words = plain(typed).split(" ", false)


func is_blank() -> bool:
	return _words.is_empty()


func finds(text: String) -> bool:
	var within: String = plain(text)
	for word: String in _words:
		if word not in within:
			return false
	return true


## Whether [param text] has at least one of the words.
func touches(text: String) -> bool:
	return not is_blank() and Array(_words).any(plain(text).contains)
