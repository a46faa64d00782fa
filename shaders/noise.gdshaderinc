float hash(vec2 point) {
	vec3 mixed = fract(point.xyx * 0.1031);
	mixed += dot(mixed, mixed.yzx + 33.33);
	return fract((mixed.x + mixed.y) * mixed.z);
}

// A smooth random line, from 0 to 1.
float wave(float x, float seed) {
	float left = floor(x);
	return mix(hash(vec2(left, seed)), hash(vec2(left + 1.0, seed)), smoothstep(0.0, 1.0, x - left));
}

// The height of a broken skyline, from 0 to 1.
float skyline(float x, float seed) {
	float block = floor(x);
	float height = hash(vec2(block, seed));
	float collapse = floor(fract(x) * 4.0) * (hash(vec2(block, seed + 1.0)) - 0.5) * 0.14;
	return step(0.3, height) * step(fract(x), 0.82) * (height * height + collapse);
}

// 1 inside a box of this half size around the origin, with an edge that is `soft` wide.
float box(vec2 point, vec2 half_size, float soft) {
	vec2 inside = smoothstep(-soft, soft, half_size - abs(point));
	return inside.x * inside.y;
}
