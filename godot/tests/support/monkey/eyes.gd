extends RefCounted
## Sees which screen is on top, and what on it can be pointed at.

var _tree
var _overlays = []


func _init(tree):
	_tree = tree
	tree.node_added.connect(_on_node_added)


## Whether `script` extends the class `base`, at any remove.
static func descends(script, base):
	return (
		script != null
		and (script.get_base_script() == base or descends(script.get_base_script(), base))
	)


## The overlay that is drawn last, or null.
func overlay():
	var top = null
	for one in _overlays:
		if one.is_visible_in_tree() and (not top or one.is_greater_than(top)):
			top = one
	return top


## The open list of an option button, or null.
func popup():
	var is_menu = func(window): return not window.get_flag(Window.FLAG_MOUSE_PASSTHROUGH)
	var menus = _tree.root.get_embedded_subwindows().filter(is_menu)
	return menus.back() if menus else null


## The overlay on top, or else the scene. Null between two scenes.
func screen():
	var top = overlay()
	return top if top else _tree.current_scene


## The side panel's page, unless an overlay covers it; or null.
func page():
	var top = screen()
	return top.hud.card.page if top is VaultScene else null


## The files of the screen on top: its scene, its script, and the script of the side panel's page.
func files():
	var top = screen()
	if not top:
		return []
	var found = [top.scene_file_path, top.get_script().resource_path]
	if page():
		found.append(page().get_script().resource_path)
	return found


## The controls of the screen on top that answer to the mouse, and are in sight.
func controls():
	var top = screen()
	var found = []
	if top:
		_gather(top.hud if top is VaultScene else top, found)
	return found


## The part of `control` that is on the screen, and not scrolled away.
func area_of(control):
	var area = control.get_global_rect().intersection(control.get_viewport_rect())
	var holder = control.get_parent_control()
	while holder:
		if holder.clip_contents:
			area = area.intersection(holder.get_global_rect())
		holder = holder.get_parent_control()
	return area


func _gather(control, found):
	if _answers(control) and area_of(control).has_area():
		found.append(control)
	for child in control.get_children(true):
		if child is Control and child.visible:
			_gather(child, found)


func _answers(control):
	if control.mouse_filter == Control.MOUSE_FILTER_IGNORE:
		return false
	if control is BaseButton:
		return not control.disabled
	return (
		control.focus_mode in [Control.FOCUS_CLICK, Control.FOCUS_ALL]
		or control is ScrollBar
		or control.mouse_default_cursor_shape == Control.CURSOR_POINTING_HAND
	)


func _on_node_added(node):
	if node is Overlay:
		_overlays.append(node)
		node.tree_exiting.connect(func(): _overlays.erase(node), CONNECT_ONE_SHOT)
