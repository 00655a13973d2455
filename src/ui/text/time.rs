//! How far a time is from now.

use urlens::tree::summaries::Role;

use super::lang::{Lang, Phrase};

struct Unit {
    seconds: u64,
    one: Phrase,
    many: Phrase,
}

static UNITS: [Unit; 6] = [
    Unit { seconds: 31_557_600, one: Phrase("year", "año"), many: Phrase("years", "años") },
    Unit { seconds: 2_629_800, one: Phrase("month", "mes"), many: Phrase("months", "meses") },
    Unit { seconds: 86_400, one: Phrase("day", "día"), many: Phrase("days", "días") },
    Unit { seconds: 3_600, one: Phrase("hour", "hora"), many: Phrase("hours", "horas") },
    Unit { seconds: 60, one: Phrase("minute", "minuto"), many: Phrase("minutes", "minutos") },
    Unit { seconds: 1, one: Phrase("second", "segundo"), many: Phrase("seconds", "segundos") },
];

impl Unit {
    fn nearest_count(&self, seconds: u64) -> u64 {
        (seconds + self.seconds / 2) / self.seconds
    }

    fn counted(&self, count: u64, lang: Lang) -> String {
        format!("{count} {}", if count == 1 { self.one } else { self.many }.of(lang))
    }
}

/// For a time that is `ahead` seconds from now.
pub fn relative(ahead: i64, role: Role, lang: Lang) -> String {
    let span = duration(ahead.unsigned_abs(), lang);
    match (role, ahead > 0) {
        (Role::Expiry, true) => say!(lang, "expires in {span}", "caduca dentro de {span}"),
        (Role::Expiry, false) => say!(lang, "expired {span} ago", "caducó hace {span}"),
        (Role::Other, true) => say!(lang, "in {span}", "dentro de {span}"),
        (Role::Other, false) => say!(lang, "{span} ago", "hace {span}"),
    }
}

/// One of a unit can be off by half, so it comes with the next: "1 day 11 hours".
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
