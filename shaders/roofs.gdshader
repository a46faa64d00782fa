// Shows the place from above, under drifting haze, wherever the hero has not yet seen inside it.
shader_type canvas_item;

// These are the same as in lantern.gdshader.
uniform sampler2D sight : filter_linear, repeat_disable;
uniform vec2 tiles = vec2(1.0);
uniform float tile = 48.0;
uniform float blend = 1.0;
uniform vec2 lantern;
uniform float flicker = 0.0;
uniform vec3 haze : source_color = vec3(0.5);

varying vec2 spot;

void vertex() {
	spot = VERTEX / tile;
}

void fragment() {
	vec4 flags = texture(sight, spot / tiles);
	vec2 inside = min(spot, tiles - spot) + 0.5;
	float known = min(mix(flags.b, flags.r, blend), min(inside.x, inside.y));

	// With no flicker, motion is reduced and the haze stands still.
	vec2 at = spot + TIME * flicker * vec2(6.0, 1.5);
	float mist = 0.5 + 0.5 * sin(at.x * 0.31 + 2.0 * sin(at.y * 0.37)) * sin(at.y * 0.43 + at.x * 0.17);
	float near = exp(-pow(distance(spot, lantern) / 16.0, 2.0));
	// It darkens toward the cut, so that a roof is not taken for a floor.
	vec3 roof = mix(COLOR.rgb * mix(vec3(0.8, 0.85, 1.0), haze, 0.3), haze * 0.6, 0.12 + 0.3 * mist);
	COLOR = vec4(roof * (0.62 + 0.2 * near) * (1.0 - 0.9 * max(known, 0.0)), 1.0 - smoothstep(0.45, 0.6, known));
}
