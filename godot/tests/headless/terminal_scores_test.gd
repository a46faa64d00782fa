extends "res://godot/tests/support/game_test.gd"
## The terminal's posts, to a server of this test's own on loopback.

const SCRIPT = """function Init() {
	system.submitScore({name: 'Ян', time: 5, stars: 2}, ['stars', 'time'], (ranking) => console.log(
		ranking.source, ranking.problem, ranking.rows.map((row) => row.place + row.entry.name).join()))
}"""

var _server


func before_each():
	super()
	_server = TCPServer.new()
	equal(_server.listen(0, "127.0.0.1"), OK)
	write_cartridge("mine", SCRIPT)
	await open(TERMINAL)
	await choose_cartridge("mine")
	at("ScoreUrl").text = "http://127.0.0.1:%d/register.php" % _server.get_local_port()


func after_each():
	_server.stop()
	await super()


## Answers one request, and returns it.
func serve(status, body):
	await until(_server.is_connection_available, "a post")
	var peer = _server.take_connection()
	var request = ""
	while peer.poll() == OK and not request.ends_with("stars=2"):
		request += peer.get_utf8_string(peer.get_available_bytes())
		await frames(1)
	var head = "HTTP/1.1 %d X\r\nContent-Length: %d\r\n\r\n" % [status, body.size()]
	peer.put_data(head.to_utf8_buffer() + body)
	await frames(5)
	return request


func test_a_score_is_posted_as_a_form_and_the_reply_is_ranked():
	await press("Details/Play")
	var rows = [["Ли", "5", "2"], ["Ян", "5", "2"], ["Ада", "1", "10"]]
	var reply = rows.map(func(row): return {"name": row[0], "time": row[1], "stars": row[2]})
	var request = await serve(200, JSON.stringify(reply).to_utf8_buffer())
	for part in [
		"POST /register.php ", "x-www-form-urlencoded", "name=%D0%AF%D0%BD&time=5&stars=2"
	]:
		contains(request, part)
	await logged("server null 1Ада,2Ли,2Ян")


func test_nonsense_an_error_and_silence_leave_the_score_here():
	await press("Details/Play")
	await serve(200, PackedByteArray([255, 0, 60]))
	await logged("local nonsense 1Ян")
	await press("Reload")
	await serve(500, "[]".to_utf8_buffer())
	await logged("local unreachable 1Ян,1Ян")
	_server.stop()
	await press("Reload")
	await logged("local unreachable 1Ян,1Ян,1Ян")


func test_a_bad_address_is_named_and_an_empty_one_posts_nothing():
	at("ScoreUrl").text = "register.php"
	await press("Details/Play")
	check(not shown("Player"))
	contains(at("Status").text, "http://")
	at("ScoreUrl").text = ""
	await press("Details/Play")
	await logged("local null 1Ян")
	check(not _server.is_connection_available())


func test_only_a_cartridge_that_submits_scores_asks_for_a_server():
	for case in [["Sky Angel", true], ["Луговой рывок", false]]:
		await choose_cartridge(case[0])
		equal([shown("ScoreUrl"), at("ScoreUrl").text], [case[1], ""])
	await choose_cartridge("mine")
	contains(at("ScoreUrl").text, "register.php")
