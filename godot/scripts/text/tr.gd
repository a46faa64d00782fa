class_name Tr
extends Object
## Translates for static functions, which cannot call [method Object.tr].


static func text(message: String) -> String:
	return TranslationServer.translate(message)


static func plural(one: String, many: String, count: int) -> String:
	return TranslationServer.translate_plural(one, many, count)
