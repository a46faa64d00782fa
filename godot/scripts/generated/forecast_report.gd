# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ForecastReport
extends WeatherDayReport
## One day of the forecast.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The stocks that the day would leave.
var stocks: Dictionary[String, float]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks
