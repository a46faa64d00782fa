// Lights the ruins' ground: warm where the hero sees, cold where they remember, black under the roofs.
shader_type canvas_item;

// A texel for each tile. Red is known and green in sight; blue and alpha are the same a turn ago.
uniform sampler2D sight : filter_linear, repeat_disable;
uniform vec2 tiles = vec2(1.0);
uniform float tile = 48.0;
// From the last turn's sight to this one's.
uniform float blend = 1.0;
// In tiles.
uniform vec2 lantern;
uniform vec2 facing;
uniform float flicker = 0.0;
// The colour of the place's air.
uniform vec3 haze : source_color = vec3(0.5);

const vec3 NEAR = vec3(1.38, 1.18, 0.94);
const vec3 FAR = vec3(1.0, 0.88, 0.76);
const vec3 COLD = vec3(0.56, 0.63, 0.82);

varying vec2 spot;

void vertex() {
	spot = VERTEX / tile;
}

void fragment() {
	vec4 flags = texture(sight, spot / tiles);
	vec2 now = mix(flags.ba, flags.rg, blend);
	vec2 inside = min(spot, tiles - spot) + 0.5;
	float known = smoothstep(0.4, 0.7, min(now.x, min(inside.x, inside.y)));
	float seen = smoothstep(0.25, 0.8, now.y);

	vec2 ray = spot - lantern;
	float away = length(ray);
	float ahead = smoothstep(0.2, 0.9, dot(ray, facing) / (away + 0.15));
	float reach = mix(3.6, 7.0, ahead) * (1.0 + flicker * sin(TIME * 7.0) * sin(TIME * 2.3));
	float light = exp(-1.4 * pow(away / reach, 2.0));

	vec3 warm = COLOR.rgb * mix(FAR, NEAR, light);
	vec3 cold = mix(vec3(dot(COLOR.rgb, vec3(0.3, 0.5, 0.2))), COLOR.rgb, 0.55) * mix(COLD, haze, 0.2);
	COLOR.rgb = mix(cold, warm, seen) * known;
}
