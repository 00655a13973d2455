//! The rows keep their bounds, what is copied as JSON is JSON, Compare is symmetric, and no signature matches by chance.

#![no_main]

use urlens::code::Recipe;
use urlens::codec::{Conversion, Rule};
use urlens::compare::{Passwords, compare};
use urlens::document::Document;
use urlens::export::as_json;
use urlens::json::JsonNode;
use urlens::secrets::defanged;
use urlens::servers::conventions::Convention;
use urlens::signatures::{Keys, SignatureVerdict, Signed};
use urlens::trackers::Trackers;
use urlens::workbench::answer::Answer;
use urlens::workbench::breakdown::{Breakdown, Settings};
use urlens::workbench::{Caret, Focus};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let document = Document::new(Conversion::decoding(text.into(), Rule::Url.into()));
    let focus = Focus::new(&document.into(), Caret::default());
    let parts = Breakdown::of(&focus, Settings::default()).unwrap_or_default().parts;
    assert!(parts.iter().all(|part| part.depth <= 18));
    Answer::of(&focus, false);
    if let Some(recipe) =
        focus.subject().and_then(|subject| Recipe::of(subject, focus.masks(false)))
    {
        recipe.languages().iter().for_each(|&language| _ = recipe.code(language));
    }

    let (first, second) = text.split_once('\n').unwrap_or((text, ""));
    let verdict = |first, second| compare(first, second, Passwords::Masked).verdict;
    assert_eq!(verdict(first, second), verdict(second, first));
    urlens::servers::read_by_all(first);

    let (tree, masks) = (&focus.document.tree, focus.masks(false));
    defanged(tree);
    if let Some(signed) =
        Signed::find(tree.root()).and_then(|node| Signed::of(node, &Vec::new(), masks))
    {
        assert_ne!(
            signed.check(&Keys { secret: "s".into(), ..Keys::default() }),
            SignatureVerdict::Matches
        );
        signed.compare(second);
    }
    Trackers::find(tree).map(|trackers| trackers.removals.apply_partly(tree));
    let Some(link) = focus.url().map(|url| url.node) else { return };
    assert!(JsonNode::parse(&as_json(link, masks)).is_ok());
    for convention in Convention::ALL {
        let Some(query) = focus.query_json(masks, convention) else { return };
        assert!(query.json().iter().all(|json| JsonNode::parse(json).is_ok()));
        _ = query.rewrite(second).map(|rewrite| rewrite.apply());
    }
});
