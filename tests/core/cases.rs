//! Runs `tests/cases/*.jsonl`, whose format is in `docs/testing.md`. The browser tests run them too.

use std::collections::BTreeMap;
use std::fs;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::Arc;

use crate::drawn::{answer_text, outside_the_boxes, visible_text};
use crate::support::{User, fixed};
use serde::Deserialize;
use urlens::codec::{Rule, Side};
use urlens::compare::{Passwords, compare_in};
use urlens::findings::{Cure, Level, repairs_on_request};
use urlens::secrets::{defanged, redacted};
use urlens::servers::conventions::Convention;
use urlens::text::lines;
use urlens::trackers::Trackers;
use urlens::tree::{Kind, Section};
use urlens::workbench::answer::Answer;
use urlens::workbench::breakdown::{Breakdown, Part, Tag};
use urlens::workbench::{Action, Caret};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    id: String,
    paste: Option<String>,
    r#type: Option<String>,
    rule: Option<String>,
    charset: Option<String>,
    edit: Option<(String, String)>,
    retype: Option<String>,
    select: Option<String>,
    set: Option<(String, String)>,
    json: Option<(String, String)>,
    compare: Option<String>,
    #[serde(default)]
    click: Names,
    expect: Expect,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct Expect {
    plain: Option<String>,
    encoded: Option<String>,
    rule: Option<String>,
    notices: Vec<String>,
    absent: Names,
    position: Option<usize>,
    parts: BTreeMap<String, Option<String>>,
    segments: Option<Vec<String>>,
    params: Option<Vec<(String, String)>>,
    fragment_params: Option<Vec<(String, String)>>,
    shows: Vec<String>,
    hides: Vec<String>,
    layers: Vec<String>,
    no_layers: bool,
    clipboard_has: Vec<String>,
    clipboard_lacks: Vec<String>,
    summary_shows: Vec<String>,
    answer_shows: Vec<String>,
    no_answer: bool,
    verdict: Option<String>,
    rows: Vec<(String, String)>,
    no_rows: Vec<String>,
    encoded_has: Vec<String>,
    page_shows: Vec<String>,
    page_hides: Vec<String>,
}

impl Expect {
    /// A case that expects only absences would pass on a page that read nothing.
    fn wants_something_present(&self) -> bool {
        let texts = [&self.plain, &self.encoded, &self.rule, &self.verdict];
        let lists = [
            &self.notices,
            &self.shows,
            &self.layers,
            &self.clipboard_has,
            &self.summary_shows,
            &self.answer_shows,
            &self.encoded_has,
            &self.page_shows,
        ];
        texts.into_iter().any(Option::is_some)
            || lists.into_iter().chain(&self.segments).any(|list| !list.is_empty())
            || self.params.iter().chain(&self.fragment_params).any(|pairs| !pairs.is_empty())
            || !self.rows.is_empty()
            || self.parts.values().any(Option::is_some)
    }
}

#[derive(Deserialize, Default)]
#[serde(untagged)]
enum Names {
    One(String),
    Many(Vec<String>),
    #[default]
    None,
}

impl Names {
    fn all(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
            Self::None => &[],
        }
    }
}

fn cases() -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let mut cases = Vec::new();
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    // Seeded tests draw on the cases, and so need them in one order everywhere.
    paths.sort();
    for path in paths {
        let lines = fs::read_to_string(path).unwrap();
        cases.extend(lines.lines().map(|line| serde_json::from_str::<Case>(line).expect(line)));
    }
    assert!(!cases.is_empty());
    cases
}

/// The text that each case starts with.
pub fn pasted_texts() -> Vec<String> {
    cases().into_iter().filter_map(|case| case.paste.or(case.r#type)).collect()
}

fn ids_of_cases(is_wanted: impl Fn(&Case) -> bool) -> Vec<String> {
    cases().into_iter().filter(is_wanted).map(|case| case.id).collect()
}

#[test]
fn every_case_holds() {
    let fails = |case: &Case| catch_unwind(|| verify(&perform(case), case)).is_err();
    assert_eq!(ids_of_cases(fails), [""; 0], "these cases failed");
}

#[test]
fn every_case_expects_something_present() {
    assert_eq!(ids_of_cases(|case| !case.expect.wants_something_present()), [""; 0]);
}

fn perform(case: &Case) -> User {
    let mut user = match &case.paste {
        Some(text) => User::pasting(text),
        None => User::typing(case.r#type.as_ref().unwrap()),
    };
    if let Some(text) = &case.paste {
        let (line, last) = lines(text).enumerate().last().unwrap();
        user.1 = Caret { side: Side::Encoded, line, column: last.len() };
    }
    if let Some(id) = &case.rule {
        user.act(Action::ChooseRule(Rule::ALL.into_iter().find(|rule| rule.id() == id).unwrap()));
    }
    if let Some(name) = &case.charset {
        user.act(Action::ChooseCharset(fixed(name)));
    }
    if let Some((old, new)) = &case.edit {
        user.edit(Side::Plain, old, new);
    }
    if let Some(text) = &case.retype {
        user.write("").write(text);
    }
    if let Some((name, value)) = &case.set {
        user.set(name, value);
    }
    if let Some((old, new)) = &case.json {
        user.edit_json(Convention::default(), old, new);
    }
    for button in case.click.all().iter().filter(|button| !button.starts_with("copy-")) {
        if button == "next-link" {
            user.1 = user.focus().stepper().unwrap().next;
            continue;
        }
        match action_of(&user, button.trim_end_matches('?')) {
            Some(action) => _ = user.act(action),
            None => assert!(button.ends_with('?'), "no button {button}"),
        }
    }
    user
}

fn action_of(user: &User, button: &str) -> Option<Action> {
    match button {
        "clear" => Some(Action::Clear),
        "back" => user.0.is_nested().then_some(Action::Back),
        "undo" => user.0.can_undo().then_some(Action::Undo),
        "remove-trackers" => {
            Trackers::find(&user.0.document().tree).map(|_| Action::RemoveTrackers)
        }
        "open-nested" => {
            let part =
                user.breakdown().parts.into_iter().find(|part| part.tags.contains(&Tag::Link))?;
            Some(Action::OpenNested(part.value.clone()))
        }
        _ => {
            let offered = user.0.notices().into_iter().flat_map(|notice| notice.finding.cures());
            let in_menu = repairs_on_request(user.0.document()).into_iter().map(Cure::Repair);
            offered.chain(in_menu).find(|cure| cure.id() == button).map(Action::Cure)
        }
    }
}

fn verify(user: &User, case: &Case) {
    let expect = &case.expect;
    for (wanted, found) in [
        (&expect.plain, user.plain()),
        (&expect.encoded, user.encoded()),
        (&expect.rule, user.rule()),
    ] {
        wanted.iter().for_each(|wanted| assert_eq!(found, wanted));
    }
    let notices = user.0.notices();
    for id in &expect.notices {
        assert!(user.notice(id).is_some(), "no {id} in {notices:?}");
    }
    for id in expect.absent.all() {
        let is_warned = notices.iter().any(|notice| notice.finding.level() == Level::Warning);
        assert!(user.notice(id).is_none() && !(id == "*" && is_warned), "unwanted: {notices:?}");
    }
    if let Some(position) = expect.position {
        assert_eq!(
            user.notice(&expect.notices[0]).unwrap().places.unwrap().first.character,
            position
        );
    }
    for wanted in &expect.encoded_has {
        assert!(user.encoded().contains(wanted), "no {wanted} in {}", user.encoded());
    }
    let answer = Answer::of(&user.focus(), false);
    let said = answer_text(user);
    expect
        .answer_shows
        .iter()
        .for_each(|wanted| assert!(said.contains(wanted), "no {wanted} in {said}"));
    assert!(!expect.no_answer || answer == Answer::default(), "unwanted: {said}");
    let copied = match case.click.all().last().map(String::as_str) {
        Some("copy-defanged") => defanged(&user.0.document().tree),
        Some("copy-clean" | "copy-readable") => answer.link.unwrap().copied.to_string(),
        _ => redacted(&user.0.document().tree),
    };
    expect
        .clipboard_has
        .iter()
        .for_each(|wanted| assert!(copied.contains(wanted), "no {wanted} in {copied}"));
    expect
        .clipboard_lacks
        .iter()
        .for_each(|secret| assert!(!copied.contains(secret), "{secret} in {copied}"));
    verify_breakdown(&user.breakdown(), expect);
    let mut page = outside_the_boxes(user);
    if let Some(second) = &case.compare {
        let parts = user.breakdown().parts;
        let first = match &case.select {
            Some(_) => &parts.iter().find(|part| part.name == case.select).unwrap().value,
            None => user.encoded(),
        };
        let comparison =
            compare_in(user.0.conversion().options.charset, first, second, Passwords::Masked);
        assert_eq!(Some(comparison.verdict.id()), expect.verdict.as_deref());
        page += &format!("{comparison:?}");
    }
    expect
        .page_shows
        .iter()
        .for_each(|wanted| assert!(page.contains(wanted), "no {wanted} in {page}"));
    expect
        .page_hides
        .iter()
        .for_each(|secret| assert!(!page.contains(secret), "{secret} in {page}"));
}

fn verify_breakdown(breakdown: &Breakdown, expect: &Expect) {
    let of_kind =
        |kind| breakdown.parts.iter().filter(move |part| part.kind == kind && part.depth == 0);
    for (kind, wanted) in &expect.parts {
        let found = breakdown.parts.iter().find(|part| part.kind.id() == kind && part.depth == 0);
        assert_eq!(found.map(|part| &*part.shown), wanted.as_deref(), "{kind}");
    }
    let named = |name: &String| {
        breakdown.parts.iter().filter(|part| part.name.as_ref() == Some(name)).collect::<Vec<_>>()
    };
    for (name, value) in &expect.rows {
        assert!(named(name).iter().any(|part| *part.shown == **value), "no row {name} = {value}");
    }
    expect.no_rows.iter().for_each(|name| assert!(named(name).is_empty(), "a row {name}"));
    for wanted in &expect.summary_shows {
        let mut fields = breakdown.parts.iter().filter(|part| part.kind.id() == "field");
        let says_it = |field: &Arc<Part>| {
            field.shown.contains(wanted)
                || format!("{:?}", field.tags).to_lowercase().contains(wanted)
        };
        assert!(fields.any(says_it), "no {wanted} in the summary");
    }
    if let Some(wanted) = &expect.segments {
        let found = of_kind(Kind::Path)
            .flat_map(|path| &path.segments)
            .map(|segment| segment.shown.to_string());
        assert_eq!(&found.collect::<Vec<_>>(), wanted);
    }
    for (kind, wanted) in [
        (Kind::Param(Section::Query), &expect.params),
        (Kind::Param(Section::Fragment), &expect.fragment_params),
    ] {
        let found: Vec<_> = of_kind(kind)
            .map(|part| (part.name.clone().unwrap(), part.shown.to_string()))
            .collect();
        wanted.iter().for_each(|wanted| assert_eq!(&found, wanted));
    }
    let layers: Vec<_> =
        breakdown.parts.iter().flat_map(|part| &part.layers).map(|layer| layer.id()).collect();
    expect
        .layers
        .iter()
        .for_each(|wanted| assert!(layers.contains(&wanted.as_str()), "no {wanted} in {layers:?}"));
    assert!(!expect.no_layers || layers.is_empty(), "unwanted: {layers:?}");
    let text = visible_text(breakdown);
    expect.shows.iter().for_each(|wanted| assert!(text.contains(wanted), "no {wanted} in {text}"));
    expect.hides.iter().for_each(|secret| assert!(!text.contains(secret), "{secret} in {text}"));
}
