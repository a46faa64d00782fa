// Whatever the air carries: rain, snow, ash or leaves. Each cell of a moving grid holds one speck.
shader_type canvas_item;

// Each speck has one of the two.
uniform vec4 color : source_color = vec4(1.0);
uniform vec4 other_color : source_color = vec4(1.0);
// Veils that blow along the ground.
uniform vec4 gusts : source_color = vec4(0.0);
uniform vec2 velocity = vec2(0.0, 40.0);
// The width of a cell, and the length and half the width of a speck, in units.
uniform float spacing = 30.0;
uniform float streak = 0.0;
uniform float radius = 1.0;
// The share of cells that have a speck.
uniform float density : hint_range(0.0, 1.0) = 0.5;
// How far a speck swings aside. Keep it under a third of the spacing.
uniform float sway = 0.0;
uniform float tumble : hint_range(0.0, 1.0) = 0.0;
// The game sets it, since TIME wouldn't stop in a pause.
uniform float seconds = 0.0;

varying vec2 place;

// It has no sine, which would differ between drivers.
vec3 chances(vec2 cell) {
	vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
	mixed += dot(mixed, mixed.yxz + 33.33);
	return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// `at` is across the wind and along it. The result is premultiplied.
vec4 specks(vec2 at, float pixel) {
	vec2 size = vec2(spacing, spacing + 2.0 * streak);
	float column = floor(at.x / size.x);
	float pace = 0.8 + 0.4 * fract(column * 0.618);
	at.y += column * 37.0 - seconds * length(velocity) * pace;
	vec2 cell = floor(at / size);
	vec3 chance = chances(cell);
	float swing = sin(seconds * 1.7 + chance.y * 40.0);
	vec2 slack = max(size - vec2(2.0 * sway, streak) - 2.0 * radius - pixel, 0.0);
	vec2 away = at - (cell + 0.5) * size - (chance.xy - 0.5) * slack - vec2(swing * sway, 0.0);
	away.x += away.y * swing * tumble;
	away.y = max(abs(away.y) - streak / 2.0, 0.0);
	float shape = clamp((radius - length(away)) / pixel + 0.5, 0.0, 1.0);
	vec4 own = chance.z < density / 2.0 ? color : other_color;
	return vec4(own.rgb, 1.0) * own.a * shape * step(chance.z, density);
}

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 way = normalize(velocity);
	vec2 at = vec2(dot(place, vec2(way.y, -way.x)), dot(place, way));
	float pixel = fwidth(place.x);
	float blown = place.x - seconds * velocity.x * 0.7;
	float wave = sin(place.y * 0.045 + 1.6 * sin(blown * 0.009)) * sin(blown * 0.004 + place.y * 0.01);
	vec4 sum = vec4(gusts.rgb, 1.0) * gusts.a * (0.55 + 0.45 * wave) / (1.0 - place.y / 140.0);
	vec4 far = specks(at * 1.5 + 500.0, pixel * 1.5) * 0.7;
	vec4 near = specks(at, pixel);
	sum = near + (far + sum * (1.0 - far.a)) * (1.0 - near.a);
	COLOR *= vec4(sum.rgb / max(sum.a, 0.001), sum.a);
}
