class_name Tr
extends Object
## Translates for static functions, which cannot call [method Object.tr].

## Languages that write every noun with a capital. A translation can say so for any other.
const CAPITAL_NOUNS: PackedStringArray = ["de", "lb"]


static func text(message: String) -> String:
	return TranslationServer.translate(message)


static func plural(one: String, many: String, count: int) -> String:
	return TranslationServer.translate_plural(one, many, count)


## A name as it is written inside a sentence: in small letters, unless the language keeps capitals.
static func in_sentence(name: String) -> String:
	var locale: String = TranslationServer.get_locale()
	var sample: String = Tr.text("a noun")
	if locale.get_slice("_", 0) in CAPITAL_NOUNS or sample != sample.to_lower():
		return name
	return TextServerManager.get_primary_interface().string_to_lower(name, locale)
