//! Numbers, times and lengths as people read them.

use std::ops::RangeInclusive;

use crate::language::{decimal, phrase};

/// Seconds in a minute.
pub const MINUTE_S: f64 = 60.0;
/// Seconds in an hour.
pub const HOUR_S: f64 = 3600.0;

/// The least round number that is at least `value`, which must be positive.
pub fn round_up(value: f64) -> f64 {
    let decade = 10_f64.powf(value.log10().floor());
    let digits =
        [1.0, 2.0, 3.0, 4.0, 6.0, 8.0].into_iter().find(|digit| digit * decade >= value * (1.0 - 1e-6));
    digits.unwrap_or(10.0) * decade
}

/// The greatest number of the form 1, 2 or 5 times a power of ten that is at most `value`.
pub fn round_down(value: f64) -> f64 {
    let decade = 10_f64.powf(value.log10().floor());
    [5.0, 2.0].into_iter().find(|digit| digit * decade <= value).unwrap_or(1.0) * decade
}

/// Three to seven round values that lie evenly within a range.
pub fn round_ticks(range: RangeInclusive<f64>) -> impl Iterator<Item = f64> {
    let (from, to) = range.into_inner();
    let step = round_down(((to - from) / 3.0).max(1e-9));
    ((from / step).ceil() as i64..=(to / step + 1e-9).floor() as i64).map(move |count| count as f64 * step)
}

/// A number to three decimals at most, without trailing zeros.
pub fn short(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

/// A whole number with the language's mark between its thousands.
pub fn grouped(value: f64) -> String {
    let sign = if value.round() < 0.0 { "-" } else { "" };
    let mut digits = (value.abs().round() as u64).to_string();
    for place in (1..=digits.len().saturating_sub(3)).rev().step_by(3) {
        digits.insert_str(place, phrase!("lab-thousands-mark").words());
    }
    format!("{sign}{digits}")
}

/// The unit that suits a span of time: its length in seconds, and its name.
pub fn time_unit(span_s: f64) -> (f64, &'static str) {
    if span_s > 2.0 * HOUR_S {
        (HOUR_S, phrase!("lab-unit-hours").words())
    } else if span_s > 2.0 * MINUTE_S {
        (MINUTE_S, "min")
    } else {
        (1.0, "s")
    }
}

/// A time since the start, as `h:mm:ss`.
pub fn clock(time_s: f64) -> String {
    let seconds = time_s.round() as u64;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// A length in metres or kilometres.
pub fn length(metres: f64) -> String {
    decimal(if metres >= 1000.0 {
        format!("{} km", short(metres / 1000.0))
    } else {
        format!("{} m", short(metres))
    })
}

/// An area in square metres, hectares or square kilometres.
pub fn area(square_m: f64) -> String {
    match square_m {
        ..1e4 => format!("{} m²", grouped(square_m)),
        ..1e7 => decimal(format!("{:.1} ha", square_m / 1e4)),
        _ => decimal(format!("{:.1} km²", square_m / 1e6)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!([0.33, 1.0, 4.2, 8.5].map(|value| short(round_up(value))), ["0.4", "1", "6", "10"]);
        assert_eq!([0.7, 180.0, 2600.0].map(|value| length(round_down(value))), ["0.5 m", "100 m", "2 km"]);
        assert_eq!([-0.0001, 2.50].map(short), ["0", "2.5"]);
        assert_eq!([-97_200.4, -0.2, 999.0, 1e6].map(grouped), ["-97,200", "0", "999", "1,000,000"]);
        assert_eq!(clock(172_799.6), "48:00:00");
    }

    #[test]
    fn dutch_swaps_the_point_and_the_comma() {
        crate::language::Language::Dutch.speak();
        assert_eq!([length(1500.0), area(2500.0), area(25_000.0)], ["1,5 km", "2.500 m²", "2,5 ha"]);
    }
}
