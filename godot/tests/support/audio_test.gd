extends "res://godot/tests/support/game_test.gd"
## Adds a recording of the running game's mix, and the names of the effects that play.

var _tap = AudioEffectCapture.new()


func before_each():
	super()
	_tap.buffer_length = 4.0
	# Before the limiter, which would hide a mix that is too loud.
	AudioServer.add_bus_effect(0, _tap, 0)


func after_each():
	AudioServer.remove_bus_effect(0, 0)
	await super()


## The peak of the next so many seconds of sound. `act` is called once the recording runs.
func record(seconds, act = func(): pass):
	for length in [0.25, seconds]:
		_tap.clear_buffer()
		if length == seconds:
			act.call()
		var wanted = length * AudioServer.get_mix_rate()
		await until(func(): return _tap.get_frames_available() >= wanted, "sound")
	var peak = 0.0
	for frame in _tap.get_buffer(_tap.get_frames_available()):
		peak = maxf(peak, maxf(absf(frame.x), absf(frame.y)))
	return peak


func heard():
	do_slow_work()
	var voices = Sounds.get_children().filter(func(one): return one.playing and one.bus == "SFX")
	return voices.map(
		func(one): return one.stream.resource_path.get_slice("sfx/", 1).get_basename()
	)
