//! The tree keeps its bounds, a named secret never survives redaction, and Compare is symmetric.

#![no_main]

use urlens::codec::{Conversion, Rule};
use urlens::inspect::breakdown::{Breakdown, Settings};
use urlens::inspect::compare::compare;
use urlens::inspect::edit::{Edit, Operation};
use urlens::inspect::export::{as_json, defanged, redacted};
use urlens::json::Node;
use urlens::link::Link;
use urlens::servers::conventions::Convention;
use urlens::text::lines;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let settings = Settings::default();
    let breakdown =
        Breakdown::of_conversion(&Conversion::decoding(text.into(), Rule::Url.into()), 0, settings);
    let parts = breakdown.unwrap_or_default().parts;
    assert!(parts.iter().all(|part| part.depth <= 18));

    let (first, second) = text.split_once('\n').unwrap_or((text, ""));
    assert_eq!(compare(first, second).verdict, compare(second, first).verdict);
    urlens::servers::read_by_all(first);
    for convention in Convention::ALL {
        convention
            .to_json(first, settings.charset)
            .iter()
            .for_each(|json| assert!(Node::parse(json).is_ok()));
        _ = convention.to_query(text);
    }

    let line = lines(text).next().unwrap();
    let Some(link) = Link::find(line) else { return };
    assert!(Node::parse(&as_json(&link, settings)).is_ok());
    defanged(&link);
    for address in parts.iter().filter_map(|part| part.address.clone()).take(4) {
        for operation in [Operation::SetValue("ñ".into()), Operation::Remove, Operation::MoveUp] {
            Edit { address: address.clone(), operation }.apply(&link, settings.charset);
        }
    }
    let planted = format!("{line}&token=\u{2603}");
    if let Some(link) = Link::parse(&planted).filter(|link| {
        !line.contains('\u{2603}') && link.params().any(|param| param.value == Some("\u{2603}"))
    }) {
        assert!(!redacted(&link).contains('\u{2603}'));
    }
});
