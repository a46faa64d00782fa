// The ash that hides the sky: banks of cloud, a smear of sun, and a rift over the Spire.
// The origin is on the horizon, under the rift.
shader_type canvas_item;
render_mode unshaded;

uniform vec4 horizon : source_color;
uniform vec4 low_sky : source_color;
uniform vec4 high_sky : source_color;
uniform vec4 clouds : source_color;
// The sun or the moon. The alpha is how much of it shows.
uniform vec4 sun_color : source_color;
uniform vec2 sun;
// The light on the rift's edge and in its shaft. The alpha is how much of the rift shows.
uniform vec4 rift_color : source_color;
// Half the rift's width, and how far it has pushed the banks up and down.
uniform vec3 rift;
// Half the width of the shaft of light where it meets the ground.
uniform float shaft;
uniform float pan;
uniform float seconds;

// The banks grow with height, like a ceiling in perspective. This is the size of the lowest.
const float BANK = 34.0;
const float BANKS_PER_DOUBLING = 2.0;
// The rift opens under this bank, at this height.
const float SEAM = 6.0;
const float SEAM_HEIGHT = 238.0;
// How far the rift's light reaches, in half widths of the rift.
const float RIFT_REACH = 1.35;

varying vec2 place;
varying flat vec4 tint;

// Close to a sine, and much cheaper where there is no graphics card.
float wave(float angle) {
	float across = 1.0 - 2.0 * fract(angle * 0.159155);
	return 4.0 * across * (1.0 - abs(across));
}

// A row of uneven round bumps, about one to a unit.
float billows(float along) {
	float across = fract(along + 0.22 * wave(along * 2.3)) * 2.0 - 1.0;
	return sqrt(1.0 - 0.92 * across * across);
}

// A height, counted in banks.
float level_of(float height) {
	return log2(1.0 + max(height, 0.0) / BANK) * BANKS_PER_DOUBLING;
}

// A bank's lower edge, which stays within half a bank of its number.
float edge_of(float bank) {
	float low = min(bank, SEAM);
	float size = BANK + low * (10.0 + low * low * 0.667);
	float along = (place.x - pan + seconds * (1.0 + 0.6 * bank)) / size + bank * 7.3;
	float swell = wave(along * 1.5 + bank * 2.0);
	float bumps = (0.2 - 0.07 * swell) * billows(along * 3.3);
	return bank + (0.12 + 0.26 * swell - bumps) * max(1.0 - 0.18 * (bank - low), 0.3);
}

// `depth` is how far the point is above the bank's edge. `light` falls on that edge.
vec3 paint(vec3 air, float bank, float level, float depth, vec4 light) {
	float weight = smoothstep(0.5, 4.5, bank);
	float belly = clamp(1.0 - 0.8 * (level - bank), 0.0, 1.3);
	vec3 color = mix(air, clouds.rgb * (1.22 - 0.05 * min(bank, 10.0)), weight * 0.55 * belly);
	float width = (0.03 + 0.26 * light.a) * (1.0 + 0.6 * wave(place.x * 0.017));
	float lining = 1.0 - smoothstep(0.0, width, depth);
	return mix(color, light.rgb, weight * light.a * (0.26 + 0.7 * lining));
}

void vertex() {
	place = VERTEX;
	tint = COLOR;
}

void fragment() {
	float height = max(-place.y, 0.0);
	float soft = fwidth(place.x) * 3.0 / (height + BANK);
	vec3 air = mix(horizon.rgb, low_sky.rgb, smoothstep(-10.0, 150.0, height));
	air = mix(air, high_sky.rgb, smoothstep(90.0, 620.0, height));

	vec2 to_sun = place - sun;
	vec2 smear = to_sun / vec2(130.0, 46.0);
	float glow = sun_color.a / (1.0 + dot(smear, smear));

	float level = level_of(height);
	float aside = place.x / max(rift.x, 1.0);
	float strength = rift_color.a * min(rift.y / 40.0, 1.0);
	float opening = 0.0;
	float from_rift = 0.0;
	float hole = 0.0;
	bool is_below = false;
	if (abs(aside) < RIFT_REACH) {
		// The two lips are widest at different places, so that it is a tear and not an eye.
		vec2 gape = 1.0 - smoothstep(0.0, 1.0, abs(vec2(aside - 0.16, aside + 0.26)));
		gape.x += 0.13 * gape.x * wave(aside * 11.0 + 4.0);
		float lip = edge_of(SEAM);
		level = level_of(height - rift.y * gape.x);
		from_rift = level - lip;
		is_below = from_rift < 0.0;
		opening = strength * (1.0 - smoothstep(0.4, RIFT_REACH, abs(aside)));
		if (is_below) {
			level = level_of(height + rift.z * gape.y * min(height / 80.0, 1.0 + rift.z / 400.0));
			if (level > SEAM - 1.0) {
				float along = (place.x - pan + seconds * 4.0) / 150.0;
				float crest = SEAM - 0.42 + 0.34 * billows(along) + 0.09 * billows(along * 3.7);
				crest = mix(lip + 0.05, crest, min(rift.z * gape.y / 24.0, 1.0));
				hole = smoothstep(-soft, soft, level - crest) * smoothstep(0.0, 2.0 * soft, -from_rift);
			}
			from_rift = max(SEAM - 0.1 - level, 0.0);
		}
	}
	float shine = opening / (1.0 + from_rift * from_rift * 1.2);
	vec4 light = vec4(mix(horizon.rgb, rift_color.rgb, opening), max(0.14 + 0.5 * glow, shine));

	float bank = is_below ? min(round(level), SEAM - 1.0) : round(level);
	float depth = level - edge_of(bank);
	float behind = 1.0 - smoothstep(-soft, soft, depth);
	if (behind > 0.0) {
		depth = mix(depth, level - edge_of(bank - 1.0), behind);
	}
	vec3 color = paint(air, bank - behind, level, depth, light);
	// The lower lip faces the open sky and catches its light.
	float sunlit = 1.0 - smoothstep(0.0, 1.5, from_rift);
	color = mix(color, rift_color.rgb, 0.85 * sunlit * opening * float(is_below));

	float disc = 1.0 - smoothstep(6.0, 26.0, length(to_sun));
	color = mix(color, sun_color.rgb, glow * (0.45 + 0.35 * disc));

	float fall = min(height / SEAM_HEIGHT, 1.0);
	float across = place.x / max(mix(shaft, shaft * 0.4, fall), 1.0);
	if (abs(across) < 1.0 && fall < 1.0) {
		float ripple = wave(across * 11.0 + 2.0 * wave(across * 4.0 + seconds * 0.1));
		float rays = 0.65 + 0.35 * smoothstep(-0.3, 0.3, ripple);
		float beam = (1.0 - smoothstep(0.7, 1.0, abs(across))) * (1.0 - smoothstep(0.6, 1.0, fall));
		color = mix(color, rift_color.rgb, strength * beam * rays * 0.55);
	}
	// Reading COLOR here would cost a look at the texture.
	COLOR = tint * vec4(color, 1.0 - hole * rift_color.a);
}
