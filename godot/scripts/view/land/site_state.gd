@tool
class_name SiteState
extends RefCounted
## A snapshot of what a [Shifter] can follow.

## Real seconds since the win, or -1 before it.
var since_win: float = -1.0

var _surface: SurfaceReport
var _day: float
var _act: int
var _goals: Dictionary[String, float] = {}


func read(grid: VaultGrid, surface: SurfaceReport) -> void:
	_surface = surface
	var date: DateReport = Reports.date(grid)
	_day = date.day + date.hour / SkyView.HOURS
	var act: ActReport = Reports.act(grid)
	_act = act.number if act else 0
	_goals = {}
	for need: NeedReport in Reports.terms(grid).win:
		_goals[need.measure] = TermsText.share(need)


func has_won() -> bool:
	return since_win >= 0.0


func value_of(measure: Shifter.Measure, id: String) -> float:
	var value: float = since_win
	match measure:
		Shifter.Measure.DAY:
			value = _day
		Shifter.Measure.ACT:
			value = _act
		Shifter.Measure.STAGES:
			value = _surface.built + _surface.share
		Shifter.Measure.LOADING:
			value = float(_surface.is_loading)
		Shifter.Measure.CHARGING:
			value = float(_surface.is_charging)
		Shifter.Measure.CHARGE:
			value = _surface.charge
		Shifter.Measure.GOAL:
			value = _goals.get(id, 0.0)
		Shifter.Measure.STORM:
			value = float(_surface.storm == id)
	return value
