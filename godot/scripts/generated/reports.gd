# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name Reports
extends Object
## Reads a vault and its data.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method VaultGrid.kinds].
static func kinds(grid: VaultGrid) -> Dictionary[String, KindData]:
	if not grid.has_meta(&"kinds"):
		var typed: Dictionary[String, KindData] = {}
		var _items: Dictionary = grid.kinds()
		for _key: String in _items:
			typed[_key] = KindData.new(_items[_key])
		grid.set_meta(&"kinds", typed)
	return grid.get_meta(&"kinds")


## The result of [method VaultGrid.resources].
static func resources(grid: VaultGrid) -> Dictionary[String, ResourceData]:
	if not grid.has_meta(&"resources"):
		var typed: Dictionary[String, ResourceData] = {}
		var _items: Dictionary = grid.resources()
		for _key: String in _items:
			typed[_key] = ResourceData.new(_items[_key])
		grid.set_meta(&"resources", typed)
	return grid.get_meta(&"resources")


## The result of [method VaultGrid.data].
static func data(grid: VaultGrid) -> GameData:
	if not grid.has_meta(&"data"):
		var typed: GameData = GameData.new(grid.data())
		grid.set_meta(&"data", typed)
	return grid.get_meta(&"data")


## The result of [method VaultGrid.effects].
static func effects(grid: VaultGrid, kind: String) -> Array[EffectReport]:
	var typed: Array[EffectReport] = []
	for _item: Variant in grid.effects(kind):
		typed.append(EffectReport.new(_item))
	return typed


## The result of [method VaultGrid.about].
static func about(grid: VaultGrid) -> AboutReport:
	var typed: AboutReport = AboutReport.new(grid.about())
	return typed


## The result of [method VaultGrid.alerts].
static func alerts(grid: VaultGrid) -> Array[AlertReport]:
	var typed: Array[AlertReport] = []
	for _item: Variant in grid.alerts():
		typed.append(AlertReport.new(_item))
	return typed


## The result of [method VaultGrid.history].
static func history(grid: VaultGrid) -> HistoryReport:
	var typed: HistoryReport = HistoryReport.new(grid.history())
	return typed


## The result of [method VaultGrid.room_at]. It is null when there is nothing to report.
static func room_at(grid: VaultGrid, cell: Vector2i) -> RoomReport:
	var fields: Dictionary = grid.room_at(cell)
	var typed: RoomReport = RoomReport.new(fields) if fields else null
	return typed


## The result of [method VaultGrid.rooms].
static func rooms(grid: VaultGrid) -> Array[RoomReport]:
	var typed: Array[RoomReport] = []
	for _item: Variant in grid.rooms():
		typed.append(RoomReport.new(_item))
	return typed


## The result of [method VaultGrid.room_states].
static func room_states(grid: VaultGrid) -> Array[RoomStateReport]:
	var typed: Array[RoomStateReport] = []
	for _item: Variant in grid.room_states():
		typed.append(RoomStateReport.new(_item))
	return typed


## The result of [method VaultGrid.worn_rooms].
static func worn_rooms(grid: VaultGrid) -> Array[RoomReport]:
	var typed: Array[RoomReport] = []
	for _item: Variant in grid.worn_rooms():
		typed.append(RoomReport.new(_item))
	return typed


## The result of [method VaultGrid.room_report]. It is null when there is nothing to report.
static func room_report(grid: VaultGrid, cell: Vector2i) -> RoomDetailReport:
	var fields: Dictionary = grid.room_report(cell)
	var typed: RoomDetailReport = RoomDetailReport.new(fields) if fields else null
	return typed


## The result of [method VaultGrid.rates_at].
static func rates_at(grid: VaultGrid, cell: Vector2i) -> Dictionary[String, float]:
	var typed: Dictionary[String, float] = {}
	typed.assign(grid.rates_at(cell))
	return typed


## The result of [method VaultGrid.offers].
static func offers(grid: VaultGrid) -> Dictionary[String, OfferReport]:
	var typed: Dictionary[String, OfferReport] = {}
	var _items: Dictionary = grid.offers()
	for _key: String in _items:
		typed[_key] = OfferReport.new(_items[_key])
	return typed


## The result of [method VaultGrid.rock].
static func rock(grid: VaultGrid) -> RockReport:
	var typed: RockReport = RockReport.new(grid.rock())
	return typed


## The result of [method VaultGrid.seams].
static func seams(grid: VaultGrid) -> Array[SeamReport]:
	var typed: Array[SeamReport] = []
	for _item: Variant in grid.seams():
		typed.append(SeamReport.new(_item))
	return typed


## The result of [method VaultGrid.fields].
static func fields(grid: VaultGrid, is_worst: bool) -> Dictionary[String, FieldReport]:
	var typed: Dictionary[String, FieldReport] = {}
	var _items: Dictionary = grid.fields(is_worst)
	for _key: String in _items:
		typed[_key] = FieldReport.new(_items[_key])
	return typed


## The result of [method VaultGrid.fields_after].
static func fields_after(grid: VaultGrid, command: Dictionary, is_worst: bool) -> Dictionary[String, FieldReport]:
	var typed: Dictionary[String, FieldReport] = {}
	var _items: Dictionary = grid.fields_after(command, is_worst)
	for _key: String in _items:
		typed[_key] = FieldReport.new(_items[_key])
	return typed


## The result of [method VaultGrid.explain_fields].
static func explain_fields(grid: VaultGrid, cell: Vector2i, is_worst: bool) -> Dictionary[String, SumReport]:
	var typed: Dictionary[String, SumReport] = {}
	var _items: Dictionary = grid.explain_fields(cell, is_worst)
	for _key: String in _items:
		typed[_key] = SumReport.new(_items[_key])
	return typed


## The result of [method VaultGrid.room_overlays].
static func room_overlays(grid: VaultGrid) -> Array[RoomOverlayReport]:
	var typed: Array[RoomOverlayReport] = []
	for _item: Variant in grid.room_overlays():
		typed.append(RoomOverlayReport.new(_item))
	return typed


## The result of [method VaultGrid.balance].
static func balance(grid: VaultGrid) -> Dictionary[String, float]:
	var typed: Dictionary[String, float] = {}
	typed.assign(grid.balance())
	return typed


## The result of [method VaultGrid.stocks].
static func stocks(grid: VaultGrid) -> Dictionary[String, StockReport]:
	var typed: Dictionary[String, StockReport] = {}
	var _items: Dictionary = grid.stocks()
	for _key: String in _items:
		typed[_key] = StockReport.new(_items[_key])
	return typed


## The result of [method VaultGrid.plan_command].
static func plan_command(grid: VaultGrid, command: Dictionary) -> PlanReport:
	var typed: PlanReport = PlanReport.new(grid.plan_command(command))
	return typed


## The result of [method VaultClock.date].
static func date(grid: VaultGrid) -> DateReport:
	var typed: DateReport = DateReport.new(VaultClock.of(grid).date())
	return typed


## The result of [method VaultClock.toll].
static func toll(grid: VaultGrid) -> TollReport:
	var typed: TollReport = TollReport.new(VaultClock.of(grid).toll())
	return typed


## The result of [method VaultPeople.summary].
static func summary(grid: VaultGrid) -> PopulationReport:
	var typed: PopulationReport = PopulationReport.new(VaultPeople.of(grid).summary())
	return typed


## The result of [method VaultPeople.dwellers].
static func dwellers(grid: VaultGrid) -> Array[DwellerReport]:
	var typed: Array[DwellerReport] = []
	for _item: Variant in VaultPeople.of(grid).dwellers():
		typed.append(DwellerReport.new(_item))
	return typed


## The result of [method VaultPeople.dweller]. It is null when there is nothing to report.
static func dweller(grid: VaultGrid, id: int) -> DwellerDetailReport:
	var fields: Dictionary = VaultPeople.of(grid).dweller(id)
	var typed: DwellerDetailReport = DwellerDetailReport.new(fields) if fields else null
	return typed


## The result of [method VaultPeople.dweller_brief]. It is null when there is nothing to report.
static func dweller_brief(grid: VaultGrid, id: int) -> DwellerReport:
	var fields: Dictionary = VaultPeople.of(grid).dweller_brief(id)
	var typed: DwellerReport = DwellerReport.new(fields) if fields else null
	return typed


## The result of [method VaultPeople.visitors].
static func visitors(grid: VaultGrid) -> Array[VisitorReport]:
	var typed: Array[VisitorReport] = []
	for _item: Variant in VaultPeople.of(grid).visitors():
		typed.append(VisitorReport.new(_item))
	return typed


## The result of [method VaultPeople.thoughts].
static func thoughts(grid: VaultGrid, id: int) -> Array[Dictionary]:
	var typed: Array[Dictionary] = []
	typed.assign(VaultPeople.of(grid).thoughts(id))
	return typed


## The result of [method VaultPeople.memorial].
static func memorial(grid: VaultGrid) -> Array[GraveReport]:
	var typed: Array[GraveReport] = []
	for _item: Variant in VaultPeople.of(grid).memorial():
		typed.append(GraveReport.new(_item))
	return typed


## The result of [method VaultPeople.prospect]. It is null when there is nothing to report.
static func prospect(grid: VaultGrid, id: int, cell: Vector2i) -> ProspectReport:
	var fields: Dictionary = VaultPeople.of(grid).prospect(id, cell)
	var typed: ProspectReport = ProspectReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.bill].
static func bill(grid: VaultGrid, command: Dictionary) -> Dictionary[String, int]:
	var typed: Dictionary[String, int] = {}
	typed.assign(VaultCampaign.of(grid).bill(command))
	return typed


## The result of [method VaultCampaign.spill].
static func spill(grid: VaultGrid, command: Dictionary) -> Dictionary[String, float]:
	var typed: Dictionary[String, float] = {}
	typed.assign(VaultCampaign.of(grid).spill(command))
	return typed


## The result of [method VaultCampaign.incident]. It is null when there is nothing to report.
static func incident(grid: VaultGrid) -> IncidentReport:
	var fields: Dictionary = VaultCampaign.of(grid).incident()
	var typed: IncidentReport = IncidentReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.dangers].
static func dangers(grid: VaultGrid) -> RisksReport:
	var typed: RisksReport = RisksReport.new(VaultCampaign.of(grid).dangers())
	return typed


## The result of [method VaultCampaign.surface].
static func surface(grid: VaultGrid) -> SurfaceReport:
	var typed: SurfaceReport = SurfaceReport.new(VaultCampaign.of(grid).surface())
	return typed


## The result of [method VaultCampaign.weather_days].
static func weather_days(grid: VaultGrid) -> Array[WeatherDayReport]:
	var typed: Array[WeatherDayReport] = []
	for _item: Variant in VaultCampaign.of(grid).weather_days():
		typed.append(WeatherDayReport.new(_item))
	return typed


## The result of [method VaultCampaign.forecast].
static func forecast(grid: VaultGrid) -> Array[ForecastReport]:
	var typed: Array[ForecastReport] = []
	for _item: Variant in VaultCampaign.of(grid).forecast():
		typed.append(ForecastReport.new(_item))
	return typed


## The result of [method VaultCampaign.sways].
static func sways(grid: VaultGrid) -> Array[ModifierReport]:
	var typed: Array[ModifierReport] = []
	for _item: Variant in VaultCampaign.of(grid).sways():
		typed.append(ModifierReport.new(_item))
	return typed


## The result of [method VaultCampaign.factions].
static func factions(grid: VaultGrid) -> Dictionary[String, FactionReport]:
	var typed: Dictionary[String, FactionReport] = {}
	var _items: Dictionary = VaultCampaign.of(grid).factions()
	for _key: String in _items:
		typed[_key] = FactionReport.new(_items[_key])
	return typed


## The result of [method VaultCampaign.charter].
static func charter(grid: VaultGrid) -> CharterReport:
	var typed: CharterReport = CharterReport.new(VaultCampaign.of(grid).charter())
	return typed


## The result of [method VaultCampaign.laws].
static func laws(grid: VaultGrid) -> Array[String]:
	var typed: Array[String] = []
	typed.assign(VaultCampaign.of(grid).laws())
	return typed


## The result of [method VaultCampaign.research].
static func research(grid: VaultGrid) -> ResearchReport:
	var typed: ResearchReport = ResearchReport.new(VaultCampaign.of(grid).research())
	return typed


## The result of [method VaultCampaign.workshop].
static func workshop(grid: VaultGrid) -> WorkshopReport:
	var typed: WorkshopReport = WorkshopReport.new(VaultCampaign.of(grid).workshop())
	return typed


## The result of [method VaultCampaign.question]. It is null when there is nothing to report.
static func question(grid: VaultGrid) -> DecisionReport:
	var fields: Dictionary = VaultCampaign.of(grid).question()
	var typed: DecisionReport = DecisionReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.journal].
static func journal(grid: VaultGrid) -> Array[JournalEntryReport]:
	var typed: Array[JournalEntryReport] = []
	for _item: Variant in VaultCampaign.of(grid).journal():
		typed.append(JournalEntryReport.new(_item))
	return typed


## The result of [method VaultCampaign.entry]. It is null when there is nothing to report.
static func entry(grid: VaultGrid, number: int) -> JournalEntryReport:
	var fields: Dictionary = VaultCampaign.of(grid).entry(number)
	var typed: JournalEntryReport = JournalEntryReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.last_expedition]. It is null when there is nothing to report.
static func last_expedition(grid: VaultGrid, place: String) -> JournalEntryReport:
	var fields: Dictionary = VaultCampaign.of(grid).last_expedition(place)
	var typed: JournalEntryReport = JournalEntryReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.goals].
static func goals(grid: VaultGrid) -> Dictionary[String, GoalReport]:
	var typed: Dictionary[String, GoalReport] = {}
	var _items: Dictionary = VaultCampaign.of(grid).goals()
	for _key: String in _items:
		typed[_key] = GoalReport.new(_items[_key])
	return typed


## The result of [method VaultCampaign.terms].
static func terms(grid: VaultGrid) -> TermsReport:
	var typed: TermsReport = TermsReport.new(VaultCampaign.of(grid).terms())
	return typed


## The result of [method VaultCampaign.project].
static func project(grid: VaultGrid) -> ProjectReport:
	var typed: ProjectReport = ProjectReport.new(VaultCampaign.of(grid).project())
	return typed


## The result of [method VaultCampaign.finale]. It is null when there is nothing to report.
static func finale(grid: VaultGrid) -> FinaleReport:
	var fields: Dictionary = VaultCampaign.of(grid).finale()
	var typed: FinaleReport = FinaleReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.act]. It is null when there is nothing to report.
static func act(grid: VaultGrid) -> ActReport:
	var fields: Dictionary = VaultCampaign.of(grid).act()
	var typed: ActReport = ActReport.new(fields) if fields else null
	return typed


## The result of [method VaultCampaign.ending]. It is null when there is nothing to report.
static func ending(grid: VaultGrid) -> EndingReport:
	var fields: Dictionary = VaultCampaign.of(grid).ending()
	var typed: EndingReport = EndingReport.new(fields) if fields else null
	return typed


## The result of [method VaultExpeditions.places].
static func places(grid: VaultGrid) -> Dictionary[String, LocationReport]:
	var typed: Dictionary[String, LocationReport] = {}
	var _items: Dictionary = VaultExpeditions.of(grid).places()
	for _key: String in _items:
		typed[_key] = LocationReport.new(_items[_key])
	return typed


## The result of [method VaultExpeditions.travellers].
static func travellers(grid: VaultGrid) -> Array[TravellerReport]:
	var typed: Array[TravellerReport] = []
	for _item: Variant in VaultExpeditions.of(grid).travellers():
		typed.append(TravellerReport.new(_item))
	return typed


## The result of [method VaultExpeditions.explain_hero]. It is null when there is nothing to report.
static func explain_hero(grid: VaultGrid, dweller: int) -> HeroSumsReport:
	var fields: Dictionary = VaultExpeditions.of(grid).explain_hero(dweller)
	var typed: HeroSumsReport = HeroSumsReport.new(fields) if fields else null
	return typed


## The result of [method VaultExpeditions.odds]. It is null when there is nothing to report.
static func odds(grid: VaultGrid, place: String, dweller: int, first: int, count: int) -> OddsReport:
	var fields: Dictionary = VaultExpeditions.of(grid).odds(place, dweller, first, count)
	var typed: OddsReport = OddsReport.new(fields) if fields else null
	return typed


## The result of [method VaultExpeditions.away].
static func away(grid: VaultGrid) -> Array[TripReport]:
	var typed: Array[TripReport] = []
	for _item: Variant in VaultExpeditions.of(grid).away():
		typed.append(TripReport.new(_item))
	return typed


## The result of [method VaultExpeditions.steered]. It is null when there is nothing to report.
static func steered(grid: VaultGrid) -> TripReport:
	var fields: Dictionary = VaultExpeditions.of(grid).steered()
	var typed: TripReport = TripReport.new(fields) if fields else null
	return typed
