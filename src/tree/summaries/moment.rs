use std::fmt;

use time::{Date, Month, OffsetDateTime, UtcOffset};

/// What a time is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeKind {
    /// The time at which something stops being valid.
    Expiry,
    /// A time that is no expiry.
    Other,
}

/// A point in time. It displays as ISO 8601 in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    time: OffsetDateTime,
    /// Whether the moment is an expiry.
    pub role: TimeKind,
}

impl Moment {
    /// The moment `seconds` after 1970, if its year has four digits.
    ///
    /// ```
    /// use urlens::tree::summaries::{Moment, TimeKind};
    /// assert_eq!(Moment::at(1_767_225_600, TimeKind::Other).unwrap().to_string(), "2026-01-01T00:00:00Z");
    /// ```
    pub fn at(seconds: i64, kind: TimeKind) -> Option<Self> {
        let time =
            OffsetDateTime::from_unix_timestamp(seconds).ok().filter(|time| time.year() >= 0)?;
        Some(Self { time, role: kind })
    }

    /// The Unix time, in seconds since 1970.
    pub fn seconds(self) -> i64 {
        self.time.unix_timestamp()
    }

    /// Reads the ISO 8601 of signed URLs: `20260101T233000Z`, `2026-01-01T23:30+01:00`, `2026-01-01`.
    pub(super) fn parse(text: &str, kind: TimeKind) -> Option<Self> {
        let (date, rest) = text.split_once('T').unwrap_or((text, "0000"));
        let (clock, zone) = rest.split_at(rest.find(['Z', '+', '-', ' ']).unwrap_or(rest.len()));
        let [century, year, month, day] = two_digit_numbers(date, 4)?;
        let [hour, minute, second, _] = two_digit_numbers(clock.split('.').next()?, 2)?;
        let [zone_hours, zone_minutes, ..] = two_digit_numbers(zone.get(1..).unwrap_or(""), 0)?;
        let ahead = (i32::from(zone_hours) * 60 + i32::from(zone_minutes))
            * if zone.starts_with('-') { -60 } else { 60 };
        let date = Date::from_calendar_date(
            i32::from(century) * 100 + i32::from(year),
            Month::try_from(month).ok()?,
            day,
        );
        let time = date
            .ok()?
            .with_hms(hour, minute, second)
            .ok()?
            .assume_offset(UtcOffset::from_whole_seconds(ahead).ok()?);
        Self::at(time.unix_timestamp(), kind)
    }
}

/// At least `fewest` numbers, with or without `-` and `:` between them. The rest are zero.
fn two_digit_numbers(text: &str, fewest: usize) -> Option<[u8; 4]> {
    let digits = text.replace(['-', ':'], "");
    let mut numbers = [0; 4];
    for (index, pair) in digits.as_bytes().chunks(2).enumerate() {
        let [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] = *pair else { return None };
        *numbers.get_mut(index)? = (tens - b'0') * 10 + ones - b'0';
    }
    (digits.len() >= 2 * fewest).then_some(numbers)
}

impl fmt::Display for Moment {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ((year, month, day), (hour, minute, second)) =
            (self.time.to_calendar_date(), self.time.to_hms());
        write!(
            formatter,
            "{year:04}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z",
            u8::from(month)
        )
    }
}
