class_name SaveManagerService
extends SaveService
## The [code]SaveManager[/code] autoload. The Rust base class does the work, but can't hold text
## constants.

## The nodes whose [code]save_data()[/code] goes into a save.
const PERSIST_GROUP: String = "persistent"
## A persistent node that is also in this group, like a camera, never counts as unsaved progress.
const VIEW_GROUP: String = "persistent_view"
