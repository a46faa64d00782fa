// Sky and rock, in world coordinates, so that they have no edge at any zoom.
shader_type canvas_item;

#include "noise.gdshaderinc"

uniform float ground = -28.0;
uniform vec3 zenith : source_color = vec3(0.06, 0.07, 0.18);
uniform vec3 horizon : source_color = vec3(0.86, 0.5, 0.42);
uniform vec3 soil : source_color = vec3(0.27, 0.2, 0.19);
uniform vec3 bedrock : source_color = vec3(0.125, 0.145, 0.2);

varying vec2 world;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

vec3 sky(float x, float height) {
	vec3 color = mix(horizon, vec3(0.3, 0.24, 0.5), smoothstep(0.0, 130.0, height));
	color = mix(color, zenith, smoothstep(70.0, 420.0, height));
	vec2 star = vec2(x, height) / 26.0;
	color += step(0.96, hash(floor(star))) * smoothstep(0.08, 0.02, length(fract(star) - 0.5)) * smoothstep(90.0, 300.0, height);
	color = mix(color, vec3(0.42, 0.29, 0.42), step(height, 8.0 + 84.0 * skyline(x / 46.0, 1.0)));
	color = mix(color, vec3(0.22, 0.17, 0.3), step(height, 52.0 * skyline(x / 70.0, 5.0)));
	return mix(color, vec3(0.13, 0.11, 0.17), smoothstep(1.0, 0.0, height - 3.0 - 12.0 * wave(x / 110.0, 8.0)));
}

vec3 rock(float x, float depth) {
	float strata = depth / 52.0 + wave(x / 260.0, 2.0) * 1.1 + wave(x / 47.0, 6.0) * 0.16;
	float layer = floor(strata);
	vec3 color = mix(soil, bedrock, smoothstep(0.0, 7.0, layer));
	color *= 0.86 + 0.24 * hash(vec2(layer, 4.0)) - 0.1 * fract(strata);
	vec2 pebble = vec2(x / 38.0 + layer * 0.37, strata * 2.0);
	float chance = hash(floor(pebble));
	float distance_out = length(fract(pebble) - 0.5) / (0.08 + 0.9 * chance);
	return color * (1.0 + 0.25 * step(chance, 0.16) * smoothstep(1.0, 0.85, distance_out));
}

void fragment() {
	float depth = world.y - ground;
	COLOR = vec4(depth < 0.0 ? sky(world.x, -depth) : rock(world.x, depth), 1.0);
}
