// Gives plants the colours of the season, and lays snow or ash on every upper edge.
shader_type canvas_item;
render_mode unshaded;

// The alpha of a dark colour is how much its ramp replaces the picture's.
uniform vec4 leaves_dark : source_color = vec4(0.0);
uniform vec4 leaves_light : source_color = vec4(0.0);
uniform vec4 blossom_dark : source_color = vec4(0.0);
uniform vec4 blossom_light : source_color = vec4(0.0);
uniform vec4 cover : source_color = vec4(0.0);
// How much ash hides the sky, and how much the clearing under the rift is spared.
uniform float ash = 0.0;
uniform float spared = 0.0;
// The x of the clearing's middle, and half its width.
uniform float middle = 0.0;
uniform float clearing = 0.0;

const vec4 GREEN_DARK = vec4(0.22, 0.47, 0.31, 1.0);
const vec4 GREEN_LIGHT = vec4(0.74, 0.88, 0.46, 1.0);
// How much of its colour a thing loses under the ash.
const float DULLING = 0.5;
// In units. The cover starts under the outline, and must be thinner than the atlas's gaps.
const float OUTLINE = 0.7;
const float THICKNESS = 3.4;

varying vec4 tint;
varying float height;
varying float aside;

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
	vec2 world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	height = -world.y;
	aside = world.x - middle;
}

void fragment() {
	vec4 picture = texture(TEXTURE, UV);
	vec2 up = dFdy(UV) / dFdy(height);
	float sunlit = spared * (1.0 - smoothstep(clearing - 70.0, clearing, abs(aside)));
	// Trees in the clearing come into leaf, but none blossoms until the ash has gone.
	float green = sunlit * ash;
	vec3 color = repaint(
		picture.rgb, vec3(0.22, 0.4, 0.31), vec3(0.69, 0.77, 0.44), vec3(-0.03, 0.04, 0.01),
		mix(leaves_dark, GREEN_DARK, green), mix(leaves_light, GREEN_LIGHT, green)
	);
	color += repaint(
		picture.rgb, vec3(0.77, 0.35, 0.54), vec3(0.98, 0.84, 0.89), vec3(0.06, -0.01, 0.0),
		mix(blossom_dark, GREEN_DARK, green), mix(blossom_light, GREEN_LIGHT, green)
	) - picture.rgb;
	color = mix(color, vec3(dot(color, vec3(0.3, 0.55, 0.15))), DULLING * (ash - green));
	if (cover.a > 0.0) {
		float inside = texture(TEXTURE, UV + up * OUTLINE).a;
		float sheltered = texture(TEXTURE, UV + up * THICKNESS).a;
		color = mix(color, cover.rgb, cover.a * (1.0 - sunlit) * inside * (1.0 - sheltered));
	}
	COLOR = vec4(color, picture.a) * tint;
}
