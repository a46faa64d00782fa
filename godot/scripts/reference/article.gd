class_name Article
extends RefCounted
## One page of the [Reference], as plain text: a title, and blocks of rows.


class Row:
	extends RefCounted

	var label: String
	var value: String
	var icon: Texture2D
	## Above zero for good news, and below it for bad.
	var tone: float = 0.0
	var is_note: bool = false
	## The [member Article.id] that it leads to.
	var link: String = ""


class Block:
	extends RefCounted

	var title: String
	var rows: Array[Row] = []


## Like [code]rooms/ID[/code].
var id: String
var title: String
var icon: Texture2D
var lead: String = ""
## The kind of room that it has a picture of, if any.
var kind: String = ""
## A block with no rows is not shown.
var blocks: Array[Block] = []


func _init(its_id: String, its_title: String, its_icon: Texture2D) -> void:
	id = its_id
	title = its_title
	icon = its_icon


## Starts a block. The rows that follow go into it.
func block(heading: String) -> void:
	blocks.append(Block.new())
	blocks[-1].title = heading


func row(label: String, value: String = "", tone: float = 0.0) -> Row:
	var added: Row = Row.new()
	added.label = label
	added.value = value
	added.tone = tone
	blocks[-1].rows.append(added)
	return added


func note(words: String) -> void:
	row(words).is_note = true


## All that the page says.
func text() -> String:
	var lines: PackedStringArray = [title, lead]
	for part: Block in blocks:
		if part.rows:
			lines.append(part.title)
		for line: Row in part.rows:
			lines.append_array([line.label, line.value])
	return "\n".join(lines)
