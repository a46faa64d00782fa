// Draws as the default shader does, but doesn't look at the texture of a shape that has none.
// Where there is no graphics card, a large fill then costs less than half as much.
shader_type canvas_item;
render_mode unshaded;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = tint;
	// A shape with no texture is given a white one of 4×4 pixels.
	if (TEXTURE_PIXEL_SIZE.x < 0.25) {
		COLOR *= texture(TEXTURE, UV);
	}
}
