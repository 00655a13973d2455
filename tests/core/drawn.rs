//! The texts that the core gives the page to draw.

use crate::support::User;
use urlens::code::Recipe;
use urlens::codec::Side;
use urlens::compare::{Passwords, compare};
use urlens::export::as_json;
use urlens::languages::{DECODERS, ENCODERS};
use urlens::link::browser::Departure;
use urlens::servers::conventions::Convention;
use urlens::workbench::answer::Answer;
use urlens::workbench::breakdown::{Breakdown, Part};
use urlens::workbench::bytes::{ByteFilter, ByteTable};
use urlens::workbench::functions::{Call, FunctionInput};

/// What every panel is drawn from while passwords are masked, with each row selected in turn.
pub fn outside_the_boxes(user: &User) -> String {
    let (document, focus, breakdown) = (user.0.document(), user.focus(), user.breakdown());
    let root = document.tree.root();
    let secrets = (document.conversion.original(), document.passwords.in_text(root));
    let bytes = ByteTable::of(&document.conversion, secrets, ByteFilter::All, usize::MAX - 1).rows;
    let mut texts = vec![
        visible_text(&breakdown),
        answer_text(user),
        format!("{:?}", user.0.notices()),
        bytes.into_iter().filter_map(|row| row.text).collect(),
    ];
    for (side, call) in
        [(Side::Plain, Call::Encode(&ENCODERS[0])), (Side::Encoded, Call::Decode(&DECODERS[0]))]
    {
        let of_parts =
            breakdown.parts.iter().map(|part| FunctionInput::of_part(document, side, part, None));
        for input in of_parts.chain([FunctionInput::of_focus(document, &focus, side, false)]) {
            texts.push(format!(
                "{} {:?} {:?}",
                input.result(call, 160).text,
                input.caveat(call),
                input.pasted
            ));
        }
    }
    for second in ["/", &format!("{} ", root.text()), &root.text().replace("77", "78")] {
        texts.push(format!("{:?}", compare(root.text(), second, Passwords::Masked)));
    }
    let masks = focus.masks(false);
    if let Some(recipe) = focus.subject().and_then(|subject| Recipe::of(subject, masks)) {
        texts.extend(recipe.languages().iter().map(|&language| recipe.code(language)));
    }
    if let Some(query) = focus.query_json(masks, Convention::default()) {
        let json = query.json().unwrap_or_default();
        texts.extend(query.rewrite(&json).map(|rewrite| rewrite.masked()));
        texts.extend([json, as_json(focus.subject().unwrap(), masks)]);
    }
    texts.join("\n")
}

pub fn answer_text(user: &User) -> String {
    let Answer { sign_in_error, link, .. } = Answer::of(&user.focus(), false);
    let link = link.map(|link| (link.shown, link.host, link.wrappers, link.trackers));
    format!("{sign_in_error:?} {link:?}")
}

pub fn visible_text(breakdown: &Breakdown) -> String {
    fn of_part(part: &Part) -> String {
        let inner = part.segments.iter().chain(&part.with_literal_plus).map(|part| of_part(part));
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
