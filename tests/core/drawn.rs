//! The texts that the core gives the page to draw.

use urlens::compare::{Passwords, compare};
use urlens::edit::QueryJson;
use urlens::export::as_json;
use urlens::link::browser::Departure;
use urlens::servers::conventions::Convention;
use urlens::workbench::breakdown::{Breakdown, Part};
use urlens::workbench::bytes::{ByteFilter, ByteTable};

use crate::support::User;

/// What every panel is drawn from while passwords are masked, with each row selected in turn.
pub fn outside_the_boxes(user: &User) -> String {
    let (document, focus, breakdown) = (user.0.document(), user.focus(), user.breakdown());
    let (root, harmless) = (document.tree.root(), document.without_passwords());
    let secrets = (document.conversion.original(), document.passwords.in_text(root));
    let bytes = ByteTable::of(&document.conversion, secrets, ByteFilter::All, usize::MAX - 1).rows;
    let mut texts = vec![
        visible_text(&breakdown),
        format!("{:?} {} {}", user.0.notices(), harmless.plain, harmless.encoded),
        bytes.into_iter().filter_map(|row| row.text).collect(),
        format!(
            "{:?}",
            breakdown
                .parts
                .iter()
                .map(|part| part.without_passwords(document.passwords.stand_in()))
                .collect::<Vec<_>>()
        ),
    ];
    for second in ["/", &format!("{} ", root.text()), &root.text().replace("77", "78")] {
        texts.push(format!("{:?}", compare(root.text(), second, Passwords::Masked)));
    }
    if let Some(link) = focus.url().map(|url| url.node) {
        let query = QueryJson {
            tree: &focus.document.tree,
            link,
            masks: focus.masks(false),
            convention: Convention::default(),
        };
        texts.extend([
            as_json(link, query.masks),
            query.masked_query(),
            query.json().unwrap_or_default(),
        ]);
    }
    texts.join("\n")
}

pub fn visible_text(breakdown: &Breakdown) -> String {
    fn of_part(part: &Part) -> String {
        let inner = part.segments.iter().chain(part.with_literal_plus.as_deref()).map(of_part);
        format!(
            "{:?} {} {} {:?} {}",
            part.name,
            part.shown,
            part.raw,
            part.tags,
            inner.collect::<String>()
        )
    }
    let departure = breakdown.departure.iter().map(|departure| match departure {
        Departure::Rewrites(version) => version.clone(),
        Departure::Rejects(_) => "reject".to_owned(),
    });
    breakdown.parts.iter().map(|part| of_part(part)).chain(departure).collect()
}
