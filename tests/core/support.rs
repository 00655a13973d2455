//! A user at the workbench, and seeded generators of awkward text.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use urlens::charset::{Charset, Choice};
use urlens::codec::Side;
use urlens::edit::{Edit, EditError};
use urlens::findings::Notice;
use urlens::servers::conventions::Convention;
use urlens::text::textarea_value;
use urlens::tree::{NodeId, Tree};
use urlens::workbench::breakdown::{Breakdown, Part, Settings};
use urlens::workbench::{Action, Caret, Focus, Scope, Typing, Workbench};

#[derive(Default)]
pub struct User(pub Workbench, pub Caret);

impl User {
    pub fn pasting(text: &str) -> Self {
        let mut user = Self::default();
        user.paste(text);
        user
    }

    pub fn typing(text: &str) -> Self {
        let mut user = Self::default();
        user.write(text);
        user
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.0.apply(action);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.act(Action::Type(Side::Encoded, Typing::paste(text)))
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.act(Action::Type(Side::Plain, Typing::paste(text)))
    }

    pub fn edit(&mut self, side: Side, old: &str, new: &str) -> &mut Self {
        let shown = textarea_value(&self.0.text(side)).into_owned();
        let (before, after) = shown.split_once(old).expect("the stretch to edit");
        self.replace(side, before, new, after)
    }

    pub fn replace(&mut self, side: Side, before: &str, new: &str, after: &str) -> &mut Self {
        let caret = before.encode_utf16().count() + new.encode_utf16().count();
        let text = [before, new, after].concat().into();
        self.act(Action::Type(
            side,
            Typing { text, caret, scope: Scope::Part, ..Typing::default() },
        ))
    }

    pub fn plain(&self) -> &str {
        &self.0.conversion().plain
    }

    pub fn encoded(&self) -> &str {
        &self.0.conversion().encoded
    }

    pub fn rule(&self) -> &str {
        self.0.conversion().options.rule.id()
    }

    pub fn notice(&self, id: &str) -> Option<Notice> {
        self.0.notices().into_iter().find(|notice| notice.finding.id() == id)
    }

    pub fn focus(&self) -> Focus {
        Focus::new(self.0.document(), self.1)
    }

    pub fn breakdown(&self) -> Breakdown {
        Breakdown::of(&self.focus(), Settings::default()).unwrap_or_default()
    }

    /// The node of the first row with this name, or of this kind after a colon.
    pub fn row(&self, name: &str) -> NodeId {
        let is_it = |part: &&Arc<Part>| {
            part.name.as_deref() == Some(name) || name.strip_prefix(':') == Some(part.kind.id())
        };
        self.breakdown()
            .parts
            .iter()
            .find(is_it)
            .and_then(|part| part.node)
            .unwrap_or_else(|| panic!("no row {name}"))
    }

    pub fn rewrite(&mut self, edited: &str) -> Result<&mut Self, EditError> {
        if let Some(action) = self.0.rewriting(&self.focus(), edited)? {
            self.act(action);
        }
        Ok(self)
    }

    pub fn try_apply(&mut self, edit: Edit) -> Result<&mut Self, EditError> {
        let edited = edit.apply(&self.focus().document.tree)?;
        self.rewrite(&edited)
    }

    pub fn apply(&mut self, edit: Edit) -> &mut Self {
        self.try_apply(edit).unwrap()
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.apply(Edit::Set(self.row(name), value.to_owned()))
    }

    /// Replaces a stretch of the JSON tab's text, and puts the result in the link.
    pub fn edit_json(&mut self, convention: Convention, old: &str, new: &str) -> &mut Self {
        let focus = self.focus();
        let query = focus.query_json(focus.masks(false), convention).unwrap();
        let json = query.json().unwrap();
        assert!(json.contains(old), "no {old} in {json}");
        self.rewrite(&query.rewrite(&json.replacen(old, new, 1)).unwrap().apply().unwrap()).unwrap()
    }
}

pub fn tree(text: &str) -> Tree {
    Tree::parse(text, Default::default())
}

pub fn fixed(label: &str) -> Choice {
    Choice::Fixed(Charset::for_label(label).unwrap())
}

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` explore further.
pub fn seeded() -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    config.cases = config.cases.max(3_000);
    config.max_global_rejects = config.cases;
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0x75726c);
    }
    config
}

const STARTS: &str = "https://example.com/ https://example.com/? https://example.com/# http:// \
    https://xn--espaa-rta.example HTTP:\\\\ redis://h:1/ redis:// mailto: data:, file:/// ws://h/ / // ? \
    ./ a= example.com/ jdbc:x://";

const FRAGMENTS: &str = "a b 1 4 F z . .. - ñ 日 😀 \u{202E} \u{A0} / \\ ? # & = + ; : @ , [ ] ' \" < ^ { % %% \
    %2 %20 %25 %2F %2e %3F %23 %26 %3D %2B %3B %3A %40 %2C %5C %34 %41 %0A %09 %C3%B1 %c3%b1 %C3 %F1 \
    %E2%82 %E2%80%AE %F0%9F%98%80 %83J %ED%A0%BD %C0%AF %u00F1 xn--zca %1B%24B %1B(B https://";

/// Text made of everything that trips encoders.
pub fn awkward_text() -> impl Strategy<Value = String> {
    let fragments: Vec<_> = FRAGMENTS.split(' ').chain([" ", "\t"]).collect();
    prop::collection::vec(select(fragments), 0..12).prop_map(|parts| parts.concat())
}

/// One line that starts like a link.
pub fn awkward_link() -> impl Strategy<Value = String> {
    let starts: Vec<_> = STARTS.split(' ').collect();
    (select(starts), awkward_text()).prop_map(|(start, rest)| format!("{start}{rest}"))
}

pub fn any_input() -> impl Strategy<Value = String> {
    let line = prop_oneof![awkward_link(), awkward_text(), any::<String>()];
    (prop::collection::vec(line, 1..3), select(vec!["\n", "\r\n", "\r"]))
        .prop_map(|(lines, end)| lines.join(end))
}

/// A seeded stream for tests that count outcomes instead of shrinking them.
pub struct Random(TestRng);

impl Default for Random {
    fn default() -> Self {
        Self(TestRng::deterministic_rng(RngAlgorithm::ChaCha))
    }
}

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn string(&mut self, alphabet: &str, length: usize) -> String {
        (0..length).map(|_| char::from(alphabet.as_bytes()[self.below(alphabet.len())])).collect()
    }
}
