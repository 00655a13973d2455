//! How far a time is from now.

use urlens::tree::summaries::TimeKind;

use super::lang::{Lang, Phrase};

struct TimeUnit {
    seconds: u64,
    one: Phrase,
    many: Phrase,
}

static UNITS: [TimeUnit; 6] = [
    TimeUnit { seconds: 31_557_600, one: Phrase("year", "año"), many: Phrase("years", "años") },
    TimeUnit { seconds: 2_629_800, one: Phrase("month", "mes"), many: Phrase("months", "meses") },
    TimeUnit { seconds: 86_400, one: Phrase("day", "día"), many: Phrase("days", "días") },
    TimeUnit { seconds: 3_600, one: Phrase("hour", "hora"), many: Phrase("hours", "horas") },
    TimeUnit { seconds: 60, one: Phrase("minute", "minuto"), many: Phrase("minutes", "minutos") },
    TimeUnit { seconds: 1, one: Phrase("second", "segundo"), many: Phrase("seconds", "segundos") },
];

impl TimeUnit {
    fn nearest_count(&self, seconds: u64) -> u64 {
        (seconds + self.seconds / 2) / self.seconds
    }

    fn counted(&self, count: u64, lang: Lang) -> String {
        format!("{count} {}", if count == 1 { self.one } else { self.many }.of(lang))
    }
}

/// Words for a time that is `ahead` seconds from now, such as "in 2 hours" or "expired 3 days ago".
pub fn relative(ahead: i64, kind: TimeKind, lang: Lang) -> String {
    let span = duration(ahead.unsigned_abs(), lang);
    match (kind, ahead > 0) {
        (TimeKind::Expiry, true) => say!(lang, "expires in {span}", "caduca dentro de {span}"),
        (TimeKind::Expiry, false) => say!(lang, "expired {span} ago", "caducó hace {span}"),
        (TimeKind::Other, true) => say!(lang, "in {span}", "dentro de {span}"),
        (TimeKind::Other, false) => say!(lang, "{span} ago", "hace {span}"),
    }
}

/// A duration in its largest unit. A count of one can be off by half, so it comes with the next
/// unit: "1 day 11 hours".
fn duration(seconds: u64, lang: Lang) -> String {
    for (unit, smaller) in UNITS.iter().zip(&UNITS[1..]) {
        let in_smaller = smaller.nearest_count(seconds);
        let per_unit = smaller.nearest_count(unit.seconds);
        match in_smaller.checked_sub(per_unit) {
            None => {}
            Some(rest) if rest == 0 || rest >= per_unit => {
                return unit.counted(unit.nearest_count(seconds), lang);
            }
            Some(rest) => return [unit.counted(1, lang), smaller.counted(rest, lang)].join(" "),
        }
    }
    UNITS[UNITS.len() - 1].counted(seconds, lang)
}
