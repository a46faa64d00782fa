class_name AnswerCard
extends MarginContainer
## One answer to a decision: its words, its price and effects, and why it cannot be given.

## An effect with a long name in it wraps at this width.
@export var widest_effect: float = 310.0
@export var refused_tint: Color = Color(1.0, 1.0, 1.0, 0.55)

@onready var button: Button = %Give
@onready var _words: Label = %Words
@onready var _effects: EffectList = %Effects
@onready var _reason: Label = %Reason
@onready var _sequel: Control = %Sequel
@onready var _default: Label = %Default


func show_answer(
	grid: VaultGrid, answer: AnswerReport, cast: Dictionary[String, ActorReport]
) -> void:
	_words.text = Phrases.local(answer.text)
	button.accessibility_name = _words.text
	_effects.show_effects(
		(
			CampaignText.stocks(grid, answer.price, -1)
			+ CampaignText.outcome(grid, answer.outcome, cast)
		)
	)
	for label: Label in _effects.find_children("*", "Label", true, false):
		Wrapping.keep_within(label, widest_effect)
	_sequel.visible = answer.has_sequel


func warn(text: String) -> void:
	_reason.text = text
	_reason.visible = text != ""


func refuse(reason: String) -> void:
	button.disabled = true
	warn(reason)
	_words.modulate = refused_tint
	_effects.modulate = refused_tint


func mark_default(hours_left: float) -> void:
	_default.text = tr("If you stay silent, this happens in %s") % Phrases.hours(hours_left)
	_default.show()


## Shows the answer as the one that was given. It can no longer be pressed.
func settle() -> void:
	button.focus_mode = FOCUS_NONE
	button.mouse_filter = MOUSE_FILTER_IGNORE
	button.toggle_mode = true
	button.button_pressed = true
