// Whatever the air carries: rain, snow, ash or leaves. `Fall` draws it on a mesh of bare triangles.
// The first two become the veil of gusts, and each of the others becomes one speck.
shader_type canvas_item;
render_mode unshaded;

// Each speck has one of the two.
uniform vec4 color : source_color = vec4(1.0);
uniform vec4 other_color : source_color = vec4(1.0);
// Veils that blow along the ground.
uniform vec4 gusts : source_color = vec4(0.0);
uniform vec2 velocity = vec2(0.0, 40.0);
// The width of a cell of air, and the length and half the width of a speck, in units.
uniform float spacing = 30.0;
uniform float streak = 0.0;
uniform float radius = 1.0;
// The share of cells that have a speck.
uniform float density : hint_range(0.0, 1.0) = 0.5;
// How far a speck swings aside.
uniform float sway = 0.0;
uniform float tumble : hint_range(0.0, 1.0) = 0.0;

group_uniforms set_by_the_game;
// TIME wouldn't stop in a pause.
uniform float seconds = 0.0;
// The visible air's corner and size. It is covered with tiles, which all have the same specks.
uniform vec4 air = vec4(0.0);
uniform vec2 tile = vec2(1.0);
uniform ivec2 tiles = ivec2(1);
uniform int specks_per_tile = 0;
// How much larger the specks are drawn, where there would be too many to draw them all.
uniform float enlargement = 1.0;

// Of 13 specks, 9 are far ones, which are smaller, slower and fainter by this much.
const float FAR = 0.67;
// How far a speck's copies stray from their places, which hides that the tiles repeat.
const float SCATTER = 40.0;
// Room for a speck's soft edge: a pixel, from furthest away.
const float PADDING = 1.5;
const vec2 VEIL[6] = { vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 0), vec2(1, 1), vec2(0, 1) };
// A triangle around the square from -1 to 1.
const vec2 AROUND[3] = { vec2(-2, 1), vec2(2, 1), vec2(0, -3) };

varying flat vec4 tint;
// Half the speck's length and width. The veil has no width.
varying flat vec2 extent;
// Measured from the middle of a speck, and for the veil from the origin.
varying vec2 place;

// It has no sine, which would differ between drivers.
vec3 chances(vec3 key) {
	vec3 mixed = fract(key * vec3(0.1031, 0.103, 0.0973));
	mixed += dot(mixed, mixed.yxz + 33.33);
	return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// Close to a sine, and much cheaper where there is no graphics card.
float wave(float angle) {
	float across = 1.0 - 2.0 * fract(angle * 0.159155);
	return 4.0 * across * (1.0 - abs(across));
}

void vertex() {
	if (VERTEX_ID < 6) {
		VERTEX = air.xy + air.zw * VEIL[VERTEX_ID] * float(gusts.a > 0.0);
		place = VERTEX;
		extent = vec2(0.0);
		tint = COLOR * gusts;
	} else {
		int index = VERTEX_ID / 3 - 2;
		int speck = index / (tiles.x * tiles.y);
		int copy = index % (tiles.x * tiles.y);
		float nearness = speck % 13 < 9 ? FAR : 1.0;
		vec3 chance = chances(vec3(float(speck)));
		vec2 at = chance.xy * tile + velocity * seconds * nearness * (0.8 + 0.4 * chance.z);
		vec2 tile_index = ceil((air.xy - at) / tile) + vec2(ivec2(copy % tiles.x, copy / tiles.x));
		vec3 own = chances(vec3(tile_index, float(speck)));
		vec2 way = normalize(velocity);
		vec2 across = vec2(way.y, -way.x);
		float swing = wave(seconds * 1.7 + own.y * 40.0);
		at += tile_index * tile + (own.xy * 2.0 - 1.0) * SCATTER + across * swing * sway * nearness;

		extent = vec2(streak / 2.0, radius * enlargement) * nearness;
		place = AROUND[VERTEX_ID % 3] * vec2(extent.y + PADDING, extent.x + extent.y + PADDING);
		vec2 corner = across * (place.x - place.y * swing * tumble) + way * place.y;
		bool is_shown = speck < specks_per_tile && at.y < -extent.x;
		VERTEX = at + corner * float(is_shown);
		tint = COLOR * (own.z < 0.5 ? color : other_color) * vec4(1.0, 1.0, 1.0, nearness);
	}
}

void fragment() {
	float pixel = length(dFdx(place));
	float strength;
	if (extent.y == 0.0) {
		float blown = place.x - seconds * velocity.x * 0.7;
		float ripple = wave(place.y * 0.045 + 1.6 * wave(blown * 0.009));
		ripple *= wave(blown * 0.004 + place.y * 0.01);
		strength = (0.55 + 0.45 * ripple) / (1.0 - place.y / 140.0);
	} else {
		float away = length(vec2(place.x, max(abs(place.y) - extent.x, 0.0)));
		strength = clamp((extent.y - away) / pixel + 0.5, 0.0, 1.0);
	}
	// Reading COLOR here would cost a look at the texture.
	COLOR = vec4(tint.rgb, tint.a * strength);
}
