# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DesignerReports
extends Object
## Reads the results of the editor's dock.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method VaultDraft.mistakes].
static func mistakes(draft: VaultDraft) -> Array[MistakeReport]:
	var typed: Array[MistakeReport] = []
	for _item: Variant in draft.mistakes():
		typed.append(MistakeReport.new(_item))
	return typed


## The result of [method VaultDraft.doubts].
static func doubts(draft: VaultDraft) -> Array[MistakeReport]:
	var typed: Array[MistakeReport] = []
	for _item: Variant in draft.doubts():
		typed.append(MistakeReport.new(_item))
	return typed


## The result of [method StewardRun.result]. It is null when there is nothing to report.
static func result(run: StewardRun) -> StewardReport:
	var fields: Dictionary = run.result()
	var typed: StewardReport = StewardReport.new(fields) if fields else null
	return typed
