// A vault at night, seen from afar. One unit is the height of the screen.
shader_type canvas_item;

#include "noise.gdshaderinc"

uniform vec3 accent : source_color = vec3(0.18, 0.902, 0.773);
uniform vec3 second_accent : source_color = vec3(0.482, 0.42, 0.961);
uniform vec3 lamp : source_color = vec3(1.0, 0.72, 0.36);

const float GROUND = 0.3;
const vec2 CELL = vec2(0.135, 0.092);

vec3 sky(vec2 point, float time) {
	vec3 color = mix(vec3(0.02, 0.03, 0.07), second_accent * 0.42, pow(point.y / GROUND, 2.0));
	float ribbon = point.y - 0.05 - 0.12 * wave(point.x * 2.2 + time * 0.06, 3.0);
	color += accent * 0.2 * exp(-ribbon * ribbon * 420.0) * wave(point.x * 5.0 - time * 0.15, 9.0);
	vec2 star = point * 60.0;
	float chance = hash(floor(star));
	color += step(0.975, chance) * smoothstep(0.13, 0.0, length(fract(star) - 0.5)) * (0.6 + 0.4 * sin(time + chance * 900.0));
	float height = GROUND - point.y;
	color = mix(color, vec3(0.1, 0.1, 0.24), step(height, 0.13 * skyline(point.x * 19.0, 1.0)));
	return mix(color, vec3(0.045, 0.055, 0.12), step(height, 0.012 + 0.07 * skyline(point.x * 13.0, 5.0)));
}

vec3 rock(vec2 point) {
	float layer = floor(point.y * 15.0 + wave(point.x * 4.0, 2.0) * 0.9);
	return vec3(0.04, 0.055, 0.085) * (0.8 + 0.45 * hash(vec2(layer, 4.0)));
}

vec3 vault(vec3 color, vec2 point, float time, float soft) {
	vec2 place = vec2(point.x, point.y - GROUND - 0.03) / CELL + vec2(0.5, 0.0);
	vec2 cell = floor(place);
	vec2 local = (fract(place) - 0.5) * CELL;
	color += accent * 0.07 * exp(-abs(point.x) * 4.0) * step(GROUND, point.y);
	if (cell.x == 0.0 && point.y > GROUND - 0.035) {
		color = mix(color, vec3(0.03, 0.1, 0.12), box(vec2(local.x, 0.0), vec2(0.05, 1.0), soft));
		color += accent * 0.45 * box(vec2(abs(local.x) - 0.036, 0.0), vec2(0.001, 1.0), soft);
		float stop = floor(time * 0.25);
		float level = mix(floor(hash(vec2(stop, 7.0)) * 7.0), floor(hash(vec2(stop + 1.0, 7.0)) * 7.0), smoothstep(0.3, 1.0, fract(time * 0.25)));
		vec2 car = vec2(local.x, (place.y - level - 0.5) * CELL.y);
		color += accent * 0.35 * exp(-length(car) * 22.0);
		return mix(color, accent * (0.65 - car.y * 7.0), box(vec2(abs(car.x) - 0.014, car.y), vec2(0.013, 0.035), soft));
	}
	float reach = 1.0 + floor(hash(vec2(cell.y + 3.0, sign(cell.x) * 17.0)) * 2.9);
	if (cell.y < 0.0 || cell.y > 6.0 || abs(cell.x) > reach) {
		return color;
	}
	float chance = hash(cell + 40.0);
	vec3 light = chance < 0.6 ? lamp : (chance < 0.8 ? second_accent : accent);
	light *= 0.55 + 0.45 * wave(time * 0.4 + chance * 50.0, chance * 90.0);
	vec3 room = light * (0.16 + 0.8 * exp(-length((local + vec2(0.0, 0.036)) * vec2(0.7, 1.0)) * 24.0));
	room += box(local + vec2(0.0, 0.036), vec2(0.014, 0.002), soft) * 0.6;
	float furniture = 0.03 - 0.011 * floor(hash(vec2(floor(place.x * 4.0), cell.y + 20.0)) * 3.5) * step(abs(fract(place.x * 4.0) - 0.5), 0.36);
	room *= local.y > min(furniture, 0.031) ? 0.4 : 1.0;
	color = mix(color, vec3(0.07, 0.1, 0.14), box(local, CELL * 0.5 + soft, soft));
	return mix(color, room, box(local, CELL * 0.5 - 0.006, soft));
}

void fragment() {
	float aspect = SCREEN_PIXEL_SIZE.y / SCREEN_PIXEL_SIZE.x;
	vec2 point = vec2((UV.x - 0.7) * aspect, UV.y);
	vec3 color = point.y < GROUND ? sky(point, TIME) : rock(point);
	color = vault(color, point, TIME, SCREEN_PIXEL_SIZE.y * 0.7);
	// The menu stands on the left, and needs a quiet ground.
	COLOR = vec4(color * mix(0.5, 1.0, smoothstep(0.1, 0.55, UV.x)), 1.0);
}
