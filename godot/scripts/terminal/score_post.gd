class_name ScorePost
extends HTTPRequest
## Posts a cartridge's score to the address that the player has set.

signal answered(has_come: bool, body: PackedByteArray)


func _ready() -> void:
	request_completed.connect(_on_completed)


func send(url: String, form: String) -> void:
	cancel_request()
	var headers: PackedStringArray = ["Content-Type: application/x-www-form-urlencoded"]
	if request(url, headers, HTTPClient.METHOD_POST, form) not in [OK, ERR_CANT_CONNECT]:
		answered.emit(false, PackedByteArray())


func _on_completed(
	result: int, status: int, _headers: PackedStringArray, body: PackedByteArray
) -> void:
	answered.emit(result == RESULT_SUCCESS and status >= 200 and status < 300, body)
