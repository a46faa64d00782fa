extends RefCounted
## Finds text that is in the wrong language, cut, or out of its box, in whatever is shown.

## The same in both languages: titles, files, and what is printed on keys and buttons.
const NAMES = "G-WORLD|Sky Angel|English|Русский|settings\\.cfg"
const KEY_NAMES = "|WASD|Esc|Tab|Enter|Delete|Ctrl|Num|[LR][BT]|F\\d+"
## Only so, or they would hide two untranslated buttons.
const PAD_NAMES = "|Кнопка (Back|Start)"
## Russian numbers the acts in Roman numerals too.
const ACT_NUMBERS = "|(?<=[Аа]кт |акта )[IVX]+\\b"
## A set-up's code is the same in every language.
const CODES = "|^[0-9A-Z]{5}(-[0-9A-Z]{1,5})+$"
const STRAY = {"ru": "[A-Za-z]{2,}", "en": "[А-яЁё]+"}
const NAMELESS = (
	"no name for a screen reader in %s. Set its accessibility_name to a message id,"
	+ " or give it words that FocusName finds: a label in it or just before it, or a tooltip"
)

var _hud_stops = {}
var _names = RegEx.create_from_string(NAMES + KEY_NAMES + PAD_NAMES + ACT_NUMBERS + CODES)
## Measuring text is most of the work, and a tour meets the same texts again and again.
var _widths = {}
## The texts that have been found to be in the right language and to have their glyphs.
var _sound_texts = {"ru": {}, "en": {}}


func faults(root, language):
	var found = []
	var stray = RegEx.create_from_string(STRAY[language])
	_hud_stops.clear()
	for lender in root.find_children("*", "HudFocus", true, false):
		for zone in lender.zones:
			for stop in lender._stops_in(zone):
				_hud_stops[stop] = true
	for control in root.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree():
			continue
		if _takes_focus(control) and not FocusName.has_word(spoken_name(control)):
			found.append(NAMELESS % control.get_path())
		for text in texts_of(control) + _given_name(control):
			if text in _sound_texts[language]:
				continue
			var count = found.size()
			if stray.search(_names.sub(text, "", true)):
				found.append("untranslated in %s: %s" % [control.name, text])
			if not _has_glyphs(text):
				found.append("no glyph in %s: %s" % [control.name, text])
			if found.size() == count:
				_sound_texts[language][text] = true
		if _is_cut(control):
			found.append("cut in %s: %s" % [control.name, texts_of(control).slice(0, 3)])
		elif (
			(control is Label or control is Button or control is RichTextLabel) and _spills(control)
		):
			found.append("spilt from %s: %s" % [control.name, texts_of(control)])
	return found


## What a screen reader would call `control`, once it has the focus.
func spoken_name(control):
	FocusName.give(control)
	return ("%s %s" % [control.accessibility_name, FocusName.own_text(control)]).strip_edges()


## A name that `FocusName` made is of texts that are checked where they are shown.
func _given_name(control):
	return [control.accessibility_name] if FocusName.has_own_name(control) else []


## In the HUD, `HudFocus` lends the focus to its stops.
func _takes_focus(control):
	return control.focus_mode == Control.FOCUS_ALL or control in _hud_stops


## Every text of `control`, as the player reads it.
func texts_of(control):
	var texts = [control.get_tooltip() if control is Gauge else control.tooltip_text]
	if control is RichTextLabel:
		texts.append(control.get_parsed_text())
	elif control is LineEdit:
		texts.append(control.placeholder_text)
	elif "text" in control:
		texts.append(control.text)
	if control is OptionButton or control is ItemList:
		texts += range(control.item_count).map(control.get_item_text)
	if control is TabBar or control is TabContainer:
		texts += range(control.get_tab_count()).map(control.get_tab_title)
	if control is Plot:
		texts.append(control.get_tooltip(Vector2.ZERO))
	if control is Tree and control.get_root():
		for column in control.columns:
			texts += [
				control.get_column_title(column), control.get_column_title_tooltip_text(column)
			]
			for item in control.get_root().get_children():
				texts += [item.get_text(column), item.get_tooltip_text(column)]
	texts = texts.map(control.atr)
	if control is LineEdit:
		texts.append(control.text)
	return texts.filter(func(text): return text != "")


func _has_glyphs(text):
	for index in text.length():
		if (
			text.unicode_at(index) > 127
			and not ThemeDB.fallback_font.has_char(text.unicode_at(index))
		):
			return false
	return true


func _width(control, text, size_name = "font_size"):
	var font_size = control.get_theme_font_size(size_name)
	var font = control.get_theme_font("font")
	var key = [font, font_size, text]
	if key not in _widths:
		_widths[key] = font.get_multiline_string_size(text, 0, -1, font_size).x
	return _widths[key]


func _is_cut(control):
	if control is TabBar or control is TabContainer:
		var bar = control if control is TabBar else control.get_tab_bar()
		return bar.get_offset_buttons_visible()
	if control is Tree:
		var widths = range(control.columns).map(control.get_column_width)
		var is_too_wide = widths.reduce(func(sum, width): return sum + width) > control.size.x
		var is_cut = func(column): return _is_column_cut(control, column)
		return is_too_wide or range(control.columns).any(is_cut)
	if control is ItemList:
		var room = control.size.x - control.fixed_icon_size.x - 24
		return texts_of(control).any(func(text): return _width(control, text) > room)
	if not (control is Label or control is Button or control is LineEdit):
		return false
	var room = control.size.x - control.get_theme_stylebox("normal").get_minimum_size().x + 1
	var text = control.atr(control.text)
	if control is LineEdit and not text:
		text = control.atr(control.placeholder_text)
	if control is Label and control.autowrap_mode != TextServer.AUTOWRAP_OFF:
		var breaks_a_word = _width(control, text.replace(" ", "\n")) > room
		return breaks_a_word or control.get_visible_line_count() < control.get_line_count()
	return _width(control, text) > room


func _is_column_cut(table, column):
	var room = table.get_column_width(column)
	var is_cut = func(item): return _width(table, item.get_text(column)) > room
	return (
		_width(table, table.get_column_title(column), "title_button_font_size") > room
		or table.get_root().get_children().any(is_cut)
	)


## Whether it pokes out of its button, its panel or the screen, where no scrolling brings it back.
func _spills(control):
	var area = control.get_global_rect().grow(-2).abs()
	var holder = control.get_parent_control()
	while holder:
		var box = holder.get_global_rect()
		if holder is ScrollContainer:
			if holder.horizontal_scroll_mode != ScrollContainer.SCROLL_MODE_DISABLED:
				return false
			return area.position.x < box.position.x or area.end.x > box.end.x
		if (holder is Button or holder is PanelContainer) and not box.encloses(area):
			return true
		holder = holder.get_parent_control()
	return not control.get_viewport_rect().encloses(area)
