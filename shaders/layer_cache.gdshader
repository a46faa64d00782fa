// Copies from a texture that is the size of the screen, pixel for pixel.
shader_type canvas_item;
// What has been drawn on a clear background already has its alpha in its colour.
render_mode unshaded, blend_premul_alpha;

void fragment() {
	COLOR = texelFetch(TEXTURE, ivec2(FRAGCOORD.xy), 0);
}
