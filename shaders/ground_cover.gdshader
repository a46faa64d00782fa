// Gives plants the colours of the season, and lays snow or ash on every upper edge.
shader_type canvas_item;

// The alpha of a dark colour is how much its ramp replaces the picture's.
uniform vec4 leaves_dark : source_color = vec4(0.0);
uniform vec4 leaves_light : source_color = vec4(0.0);
uniform vec4 blossom_dark : source_color = vec4(0.0);
uniform vec4 blossom_light : source_color = vec4(0.0);
uniform vec4 cover : source_color = vec4(0.0);

// In units. The cover starts under the outline, and must be thinner than the atlas's gaps.
const float OUTLINE = 0.7;
const float THICKNESS = 3.4;

varying vec4 tint;
varying float height;

// Plants are known by their colours: a ramp from `dark` to `light`, which bends by `bow` midway.
vec3 repaint(vec3 color, vec3 dark, vec3 light, vec3 bow, vec4 new_dark, vec4 new_light) {
	vec3 span = light - dark;
	float along = clamp(dot(color - dark, span) / dot(span, span), 0.0, 1.0);
	vec3 nearest = dark + span * along + bow * 4.0 * along * (1.0 - along);
	float likeness = 1.0 - smoothstep(0.06, 0.14, distance(color, nearest));
	return mix(color, mix(new_dark.rgb, new_light.rgb, along), likeness * new_dark.a);
}

void vertex() {
	tint = COLOR;
	height = -(MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).y;
}

void fragment() {
	vec4 picture = texture(TEXTURE, UV);
	vec2 up = dFdy(UV) / dFdy(height);
	vec3 color = repaint(
		picture.rgb, vec3(0.22, 0.4, 0.31), vec3(0.69, 0.77, 0.44), vec3(-0.03, 0.04, 0.01),
		leaves_dark, leaves_light
	);
	color += repaint(
		picture.rgb, vec3(0.77, 0.35, 0.54), vec3(0.98, 0.84, 0.89), vec3(0.06, -0.01, 0.0),
		blossom_dark, blossom_light
	) - picture.rgb;
	if (cover.a > 0.0) {
		float inside = texture(TEXTURE, UV + up * OUTLINE).a;
		float sheltered = texture(TEXTURE, UV + up * THICKNESS).a;
		color = mix(color, cover.rgb, cover.a * inside * (1.0 - sheltered));
	}
	COLOR = vec4(color, picture.a) * tint;
}
