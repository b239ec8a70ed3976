//! A series in a CSV file: a column of seconds or of date-times, and one of values.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::units::{HOUR_S, MINUTE_S};
use crate::language::{phrase, say};

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct SeriesFile {
    /// Each row's time and value.
    pub knots: Vec<[f64; 2]>,
    /// Whether the times count from 1970, and not from the start of the run.
    pub is_dated: bool,
    /// The heading of the values, in lower case.
    pub heading: String,
}

/// A row that holds data.
struct Row {
    line: u64,
    time: String,
    values: Vec<String>,
}

/// The ways to write a date. A file keeps to one.
const DATES: [&str; 15] = [
    "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d-%m-%y", "%d/%m/%y", "%m/%d/%y", "%d.%m.%y", "%d-%m-%Y",
    "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%b-%y", "%d-%b-%Y", "%d %b %Y", "%d %B %Y",
];
const TIMES: [&str; 4] = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S %p", "%I:%M %p"];
/// The words that head a column of times.
const TIME_WORDS: &str = "t time timestamp date datetime seconds tijd tijdstip datum";
/// A spreadsheet counts days, and this is its number for the first of 1970.
const SPREADSHEET_EPOCH: f64 = 25_569.0;

impl SeriesFile {
    /// Reads a file's text. What it leaves out goes to `notices`.
    pub fn parse(text: &str, notices: &mut Vec<String>) -> Result<Self> {
        let (rows, headings) = rows(text)?;
        require!(!rows.is_empty(), "lab-csv-empty");
        let heading = |column: usize| headings.get(column).map_or(String::new(), |it| it.to_lowercase());
        let value_column = headings.len().saturating_sub(rows[0].values.len()).max(1);
        if rows.iter().any(|row| row.values.iter().skip(1).any(|value| !value.is_empty())) {
            notices.push(say!("lab-csv-columns"));
        }
        check_decimal_marks(&rows, notices)?;
        let (is_dated, times) = if let Some(times) = spreadsheet_dates(&rows) {
            notices.push(say!("lab-csv-day-numbers"));
            (true, times)
        } else if number(&rows[0].time).or(clock_s(&rows[0].time)).is_some() {
            (false, seconds(&rows, &heading(0), notices)?)
        } else {
            (true, dates(&rows)?)
        };

        let (mut knots, mut gaps) = (Vec::<[f64; 2]>::new(), 0);
        for (Row { line, values, .. }, time_s) in rows.iter().zip(times) {
            let value = values.first().map_or("", String::as_str);
            if ["", "-", "na", "n/a", "#n/a", "nan", "null"].contains(&&*value.to_lowercase()) {
                gaps += 1;
                continue;
            }
            let Some(value) = number(value) else {
                refuse!("lab-csv-not-a-number", line = line, value = value)
            };
            knots.push([time_s, value]);
        }
        require!(!knots.is_empty(), "lab-csv-no-values");
        if gaps > 0 {
            notices.push(say!("lab-csv-gaps", gaps = gaps));
        }
        if knots.first().zip(knots.last()).is_some_and(|(first, last)| first[0] > last[0]) {
            knots.reverse();
        }
        Ok(Self { knots, is_dated, heading: heading(value_column) })
    }
}

/// The rows of data, and the headings just above them.
fn rows(text: &str) -> Result<(Vec<Row>, Vec<String>)> {
    let is_data = |line: &&str| {
        line.trim_start_matches([' ', '"', '-', '+', '.', '\'']).starts_with(|it: char| it.is_ascii_digit())
    };
    let last = text.lines().rfind(is_data).or(text.trim_end().lines().last()).unwrap_or("");
    // `600 1,5` is parted by its space, and `600, 1.5` and `2024-01-31 06:00,1.5` by their commas.
    let has_spaced_columns = last.split_whitespace().count() > 1
        && last.split_whitespace().all(|it| number(it).is_some() && !it.ends_with(','));
    let delimiter =
        [';', '\t', '|', ','].into_iter().find(|&it| last.contains(it) && !(it == ',' && has_spaced_columns));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .comment(Some(b'#'))
        .delimiter(delimiter.unwrap_or(' ') as u8)
        .from_reader(text.as_bytes());
    let (mut rows, mut headings) = (Vec::new(), Vec::new());
    for record in reader.records() {
        let record = record.map_err(Problem::new)?;
        let line = record.position().map_or(0, csv::Position::line);
        let written =
            record.iter().map(|cell| cell.trim_matches(['"', '\'', '\u{a0}', '\u{feff}']).to_owned());
        let written = Vec::from_iter(written.filter(|cell| delimiter.is_some() || !cell.is_empty()));
        let mut cells = time_first(&written, &headings);
        let Some(first) = cells.first() else { continue };
        let is_time =
            number(first).is_some() || (is_data(&&**first) && first.matches(char::is_alphabetic).count() < 6);
        // A title may start with a year.
        let is_title = rows.is_empty()
            && headings.iter().filter(|it: &&String| !it.is_empty()).count() < 2
            && cells.get(1).is_none_or(|it| it.contains(char::is_alphabetic) && number(it).is_none());
        if !is_time || is_title {
            require!(rows.is_empty(), "lab-csv-not-a-time", line = line, text = first);
            headings = written;
            continue;
        }
        // A date and its time may be two columns.
        let is_split = number(first).is_none() && cells.get(1).is_some_and(|second| second.contains(':'));
        let values = cells.split_off(if is_split { 2 } else { 1 });
        rows.push(Row { line, time: cells.join(" "), values });
    }
    Ok((rows, time_first(&headings, &headings)))
}

fn has_word(heading: &str, words: &str) -> bool {
    let is_listed = |word: &str| words.split(' ').any(|listed| listed.eq_ignore_ascii_case(word));
    heading.split(|it: char| !it.is_alphabetic()).any(is_listed)
}

/// A row's cells from the column that is headed as the time, without columns that are blank.
fn time_first(cells: &[String], headings: &[String]) -> Vec<String> {
    let time =
        headings.iter().position(|it| has_word(it, TIME_WORDS)).filter(|_| headings.len() == cells.len());
    let columns = (time.unwrap_or(0)..cells.len()).chain(0..time.unwrap_or(0));
    let is_blank = |&at: &usize| cells[at].is_empty() && headings.get(at).is_some_and(String::is_empty);
    let kept = columns.filter(|at| !is_blank(at)).map(|at| cells[at].clone());
    let mut cells = Vec::from_iter(kept.skip_while(String::is_empty));
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    cells
}

/// Makes sure that no separator of thousands is silently taken for a decimal mark.
fn check_decimal_marks(rows: &[Row], notices: &mut Vec<String>) -> Result<()> {
    let cells = rows.iter().flat_map(|row| row.values.first().into_iter().chain([&row.time]));
    let numbers = cells.filter(|cell| number(cell).is_some());
    let with = |mark: char| numbers.clone().filter(move |cell| cell.contains(mark));
    let Some(comma) = with(',').next() else { return Ok(()) };
    if let Some(point) = with('.').next() {
        refuse!("lab-csv-mixed-marks", comma = comma, point = point);
    }
    if with(',').all(|cell| cell.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3))
    {
        notices.push(say!("lab-csv-comma", comma = comma, number = comma.replace(',', ".")));
    }
    Ok(())
}

/// The seconds since 1970 of numbers that can only be a spreadsheet's dates: from 1927 to 2064, a day apart at most.
fn spreadsheet_dates(rows: &[Row]) -> Option<Vec<f64>> {
    let day = |row: &Row| number(&row.time).filter(|day| (10_000.0..60_000.0).contains(day));
    let days = rows.iter().map(day).collect::<Option<Vec<_>>>()?;
    let are_dates = days.len() > 2 && days.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= 1.0);
    are_dates.then(|| days.iter().map(|day| ((day - SPREADSHEET_EPOCH) * 24.0 * HOUR_S).round()).collect())
}

/// A number with a decimal point or a decimal comma.
fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The seconds of `h:mm` or `h:mm:ss`.
fn clock_s(text: &str) -> Option<f64> {
    match text.split(':').map(number).collect::<Option<Vec<_>>>()?[..] {
        [hours, minutes] => Some(hours * HOUR_S + minutes * MINUTE_S),
        [hours, minutes, seconds] => Some(hours * HOUR_S + minutes * MINUTE_S + seconds),
        _ => None,
    }
}

/// Times that count from the start, in seconds unless their heading names another unit.
fn seconds(rows: &[Row], heading: &str, notices: &mut Vec<String>) -> Result<Vec<f64>> {
    let units = [
        (phrase!("lab-csv-minutes"), MINUTE_S, "min minute minutes minuten"),
        (phrase!("lab-csv-hours"), HOUR_S, "h hr hrs hour hours uur uren"),
        (phrase!("lab-csv-days"), 24.0 * HOUR_S, "d day days dag dagen"),
    ];
    let unit = units.into_iter().find(|unit| has_word(heading, unit.2) && !rows[0].time.contains(':'));
    notices.extend(unit.map(|(name, ..)| say!("lab-csv-time-unit", unit = name.words(), heading = heading)));
    let time_s = |Row { line, time, .. }: &Row| {
        let time_s = number(time).map(|count| count * unit.map_or(1.0, |unit| unit.1)).or(clock_s(time));
        time_s.ok_or_else(|| Problem::new(say!("lab-csv-not-seconds", line = *line, time = time)))
    };
    rows.iter().map(time_s).collect()
}

/// The seconds since 1970 of dates that are all written one way.
fn dates(rows: &[Row]) -> Result<Vec<f64>> {
    let read = |format| Vec::from_iter(rows.iter().map_while(|row| date_time_s(&row.time, format)));
    let readings = DATES.map(read);
    let longest = readings.iter().map(Vec::len).max().unwrap_or(0);
    if let Some(Row { line, time, .. }) = rows.get(longest) {
        refuse!("lab-csv-not-a-date", line = *line, time = time);
    }
    let is_in_order = |times: &&Vec<f64>| times.is_sorted() || times.iter().rev().is_sorted();
    let mut whole = Vec::from_iter(readings.iter().filter(|times| times.len() == longest));
    whole.sort_by_key(|times| !is_in_order(times));
    let span = |times: &[f64]| times[times.len() - 1] - times[0];
    require!(
        !whole.iter().any(|other| is_in_order(other) && span(other) != span(whole[0])),
        "lab-csv-day-or-month",
        line = rows[0].line,
        time = &rows[0].time
    );
    Ok(whole[0].clone())
}

/// The seconds since 1970 of an ISO date and time, as `start` gives it.
pub fn moment_s(text: &str) -> Option<f64> {
    date_time_s(text, DATES[0])
}

/// A time without an offset counts as UTC.
fn date_time_s(text: &str, date_format: &str) -> Option<f64> {
    let moment = text.parse::<Timestamp>().ok().or_else(|| {
        let (date, time) = {
            let gap = text.find(':').and_then(|colon| text[..colon].rfind([' ', 'T']));
            gap.map_or((text, "0:00"), |gap| (text[..gap].trim_end(), &text[gap + 1..]))
        };
        // A year of two digits is not one of the first century.
        let date = Date::strptime(date_format, date).ok().filter(|date| date.year() >= 100)?;
        let time = TIMES
            .into_iter()
            .find_map(|format| Time::strptime(format, time.trim().trim_end_matches(" UTC")).ok())?;
        TimeZone::UTC.to_timestamp(DateTime::from_parts(date, time)).ok()
    });
    moment.map(|moment| moment.as_millisecond() as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn since_the_first(text: &str) -> Result<Vec<[f64; 2]>> {
        let SeriesFile { knots, .. } = SeriesFile::parse(text, &mut Vec::new())?;
        Ok(knots.iter().map(|knot| [knot[0] - knots[0][0], knot[1]]).collect())
    }

    #[test]
    fn every_way_of_saving_reads_like_the_clean_file() {
        for text in [
            "0,0.5\n1800,-1.25\n7200,2\n",
            "time_s,level_m\n0,0.5\n1800,-1.25\n7200,2",
            "Surge of 1953\n\ntime;level;\n0;0,5;\n\n1800;-1,25;\n7200;2;\n;;\n",
            "sep=;\n\"0\";\"0,5\"\n\"1800\";\"−1,25\"\n\"7200\";\"2\"\n",
            "# by hand\n0, 0.5\n1800, -1.25\n3000,\n7200, 2\n",
            "0,\"0,5\"\n1800,\"-1,25\"\n7200,2\n",
            "time(s)     water surface(m)\n0.0E+00\t5.0E-01\n1.8E+03\t-1.25\n7.2E+03\t2\n",
            "0   0,5\n1800  -1,25\n7200  2,0\n",
            "time (h),level\n0,0.5\n0.5,-1.25\n2,2\n",
            "0:00,0.5\n0:30,-1.25\n2:00:00,2\n",
            "1953-01-31T23:00:00,0.5\n1953-01-31T23:30:00,-1.25\n1953-02-01T01:00:00,2\n",
            "2024-03-31T01:00+01:00,0.5\n2024-03-31T00:30Z,-1.25\n2024-03-31 04:00:00+02:00,2\n",
            "Datum;Tijd;Stand\n31-1-1953;23:00;0,5\n31-1-1953;23:30;-1,25\n1-2-1953;1:00;2\n",
            "1/31/24 11:00 PM,0.5\n1/31/24 11:30 PM,-1.25\n2/1/24 1:00 AM,2\n",
            "02/01/2024 06:00,0.5\n02/01/2024 06:30,-1.25\n02/01/2024 08:00,2\n",
            "31 Jan 1953 23:00,0.5\n31 Jan 1953 23:30,-1.25\n1 Feb 1953 01:00,2\n",
            "46418.75,0.5\n46418.7708333,-1.25\n46418.8333333,2\n",
            "time (h), level\n-1,\n0, 0.5\n0.5, -1.25\n2, 2\n",
            "level,time\n0.5,0\n-1.25,1800\n2,7200\n",
            "station,time,,level\nVlis,0,,0.5\nVlis,1800,,-1.25\nVlis,7200,,2\n",
            "2024-01-02 08:00 2\n2024-01-02 06:30 -1.25\n2024-01-02 06:00 0.5\n",
        ] {
            assert_eq!(since_the_first(text), Ok(vec![[0.0, 0.5], [1800.0, -1.25], [7200.0, 2.0]]), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_named_with_its_line() {
        for (text, words) in [
            ("time,level\n", "no row of a time and a value"),
            ("0,1\n60,high\n", "line 2: `high` is not a number"),
            ("time,level\n0,about 1\n60,2\n", "line 2: `about 1` is not a number"),
            ("0,0.5\n60,\"1,200\"\n", "mixes decimal commas and points"),
            ("0,1\n60,2\nTotal,3\n", "line 3: `Total` is not a time"),
            ("2024-01-31 06:00,1\n2024-01-32 06:00,2\n", "line 2: `2024-01-32 06:00` is neither"),
            ("01/02/2024 06:00,1\n02/02/2024 06:00,2\n", "its day or its month first"),
        ] {
            let message = since_the_first(text).expect_err(text).to_string();
            assert!(message.contains(words), "{message}");
        }
    }
}
