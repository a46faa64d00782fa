# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name Advice
extends Object
## Reads what the game suggests to the player.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method VaultAdvice.remedy]. It is null when there is nothing to report.
static func remedy(grid: VaultGrid) -> SiteReport:
	var fields: Dictionary = VaultAdvice.of(grid).remedy()
	var typed: SiteReport = SiteReport.new(fields) if fields else null
	return typed


## The result of [method VaultAdvice.housing]. It is null when there is nothing to report.
static func housing(grid: VaultGrid) -> SiteReport:
	var fields: Dictionary = VaultAdvice.of(grid).housing()
	var typed: SiteReport = SiteReport.new(fields) if fields else null
	return typed


## The result of [method VaultAdvice.widening]. It is null when there is nothing to report.
static func widening(grid: VaultGrid) -> SiteReport:
	var fields: Dictionary = VaultAdvice.of(grid).widening()
	var typed: SiteReport = SiteReport.new(fields) if fields else null
	return typed


## The result of [method VaultAdvice.relief]. It is null when there is nothing to report.
static func relief(grid: VaultGrid) -> SiteReport:
	var fields: Dictionary = VaultAdvice.of(grid).relief()
	var typed: SiteReport = SiteReport.new(fields) if fields else null
	return typed


## The result of [method VaultAdvice.vacancies].
static func vacancies(grid: VaultGrid) -> Array[RoomStateReport]:
	var typed: Array[RoomStateReport] = []
	for _item: Variant in VaultAdvice.of(grid).vacancies():
		typed.append(RoomStateReport.new(_item))
	return typed


## The result of [method VaultAdvice.post]. It is null when there is nothing to report.
static func post(grid: VaultGrid) -> RoomStateReport:
	var fields: Dictionary = VaultAdvice.of(grid).post()
	var typed: RoomStateReport = RoomStateReport.new(fields) if fields else null
	return typed


## The result of [method VaultAdvice.recruits].
static func recruits(grid: VaultGrid, cell: Vector2i) -> Array[RecruitReport]:
	var typed: Array[RecruitReport] = []
	for _item: Variant in VaultAdvice.of(grid).recruits(cell):
		typed.append(RecruitReport.new(_item))
	return typed


## The result of [method VaultAdvice.ablest_travellers].
static func ablest_travellers(grid: VaultGrid) -> Array[TravellerReport]:
	var typed: Array[TravellerReport] = []
	for _item: Variant in VaultAdvice.of(grid).ablest_travellers():
		typed.append(TravellerReport.new(_item))
	return typed


## The result of [method VaultAdvice.traveller]. It is null when there is nothing to report.
static func traveller(grid: VaultGrid, chosen: int) -> TravellerReport:
	var fields: Dictionary = VaultAdvice.of(grid).traveller(chosen)
	var typed: TravellerReport = TravellerReport.new(fields) if fields else null
	return typed


## The result of [method VaultAdvice.outlook].
static func outlook(grid: VaultGrid) -> Array[OutlookReport]:
	var typed: Array[OutlookReport] = []
	for _item: Variant in VaultAdvice.of(grid).outlook():
		typed.append(OutlookReport.new(_item))
	return typed
