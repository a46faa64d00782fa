# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name OpenAnswerReport
extends AnswerReport
## An answer that has yet to be chosen.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## What must hold for it to be chosen.
var needs: Array[NeedReport]:
	get:
		if needs.is_empty():
			for _item: Variant in raw["needs"]:
				needs.append(NeedReport.new(_item))
		return needs
