# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DesignerReports
extends Object
## Reads the results of the editor's dock.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable")


## The result of [method VaultDraft.mistake]. It is null when there is nothing to report.
static func mistake(draft: VaultDraft) -> MistakeReport:
	var fields: Dictionary = draft.mistake()
	var typed: MistakeReport = MistakeReport.new(fields) if fields else null
	return typed


## The result of [method StewardRun.result]. It is null when there is nothing to report.
static func result(run: StewardRun) -> StewardReport:
	var fields: Dictionary = run.result()
	var typed: StewardReport = StewardReport.new(fields) if fields else null
	return typed
