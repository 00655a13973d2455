//! Masks for passwords, in a tree or in one text.

use super::names::{self, SecretKind};
use super::search;
use crate::codec::Options;
use crate::percent::sets;
use crate::tree::{Masks, Tree};

/// Whether passwords are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passwords {
    /// Passwords are masked.
    Masked,
    /// Passwords are shown.
    Revealed,
}

/// The passwords of `tree`, at any depth: those of user info, any value named like one, and their repeats.
///
/// ```
/// use urlens::{secrets::passwords, tree::Tree};
///
/// let tree = Tree::parse("/?db=redis%3A%2F%2Fana%3Apw%40h&clave=1", Default::default());
/// assert_eq!(passwords(&tree).text(tree.root()), "/?db=redis%3A%2F%2Fana%3A••••••%40h&clave=••••••");
/// ```
pub fn passwords(tree: &Tree) -> Masks {
    Masks::new(tree, search::find(tree, SecretKind::Password))
}

/// `text` with its passwords masked.
pub fn masked(text: &str) -> String {
    Concealment::Masks.apply(text)
}

/// Successive `lines` of a file, with a mask for all that may be a password. They are searched
/// together, since a password's name may be on an earlier line.
pub(crate) fn masked_lines(lines: &[&str]) -> Vec<String> {
    let tree = Tree::parse(&lines.join("\n"), Options::default());
    let masks = Masks::new(&tree, search::find_with_whole_lines(&tree, SecretKind::Password));
    let (mut masked, mut start) = (Vec::new(), 0);
    for line in lines {
        masked.push(masks.stretch(tree.root(), start..start + line.len()).into_owned());
        start += line.len() + 1;
    }
    masked
}

/// What is hidden of a text that is shown or saved piece by piece, as a table's cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concealment {
    /// Nothing is hidden.
    Off,
    /// Passwords are masked, as on screen.
    Masks,
    /// Passwords, tokens and keys become `REDACTED`, as in a saved file.
    Redaction,
}

impl Passwords {
    /// What to hide in a text that is drawn.
    pub fn on_screen(self) -> Concealment {
        if self == Self::Masked { Concealment::Masks } else { Concealment::Off }
    }

    /// What to hide in a text that is saved or copied.
    pub fn in_copy(self) -> Concealment {
        if self == Self::Masked { Concealment::Redaction } else { Concealment::Off }
    }
}

impl Concealment {
    /// The masks for the secrets of `tree` that this concealment hides.
    pub fn masks(self, tree: &Tree) -> Masks {
        match self {
            Self::Off => Masks::default(),
            Self::Masks => passwords(tree),
            Self::Redaction => Masks::new(tree, search::find(tree, SecretKind::Any)).for_copy(),
        }
    }

    /// `text` with its secrets hidden.
    pub fn apply(self, text: &str) -> String {
        if self.is_needless_for(text) {
            return text.to_owned();
        }
        let tree = Tree::parse(text, Options::default());
        self.masks(&tree).text(tree.root()).into_owned()
    }

    /// The decoded `value` of a parameter called `name`, with its secrets hidden.
    pub fn apply_to_value(self, name: &str, value: &str) -> String {
        self.apply_to_values(&[(name, value)]).concat()
    }

    /// The decoded values of `params` with their secrets hidden. One may name or repeat another's secret.
    pub(crate) fn apply_to_values(self, params: &[(&str, &str)]) -> Vec<String> {
        let is_harmless = |&(name, value): &(&str, &str)| {
            names::is_never_secret(value)
                || (self.is_needless_for(value) && !self.hides_values_of(name))
        };
        if params.iter().all(is_harmless) {
            return params.iter().map(|&(_, value)| value.to_owned()).collect();
        }
        // Only the tree knows what a name such as `auth` makes of its value.
        let spell = |&(name, value): &(&str, &str)| {
            [sets::STRICT.encode(name), sets::STRICT.encode(value)].join("=")
        };
        let link = format!("?{}", params.iter().map(spell).collect::<Vec<_>>().join("&"));
        let tree = Tree::parse(&link, Options::default());
        let masks = self.masks(&tree);
        let mut nodes = tree.urls().next().into_iter().flat_map(|url| url.params());
        let hidden = |&(_, value): &(&str, &str)| match nodes.next() {
            Some(param) => masks.text(param.value).into_owned(),
            None => self.apply(value),
        };
        params.iter().map(hidden).collect()
    }

    /// Whether the values of a parameter called `name` are hidden.
    pub fn hides_values_of(self, name: &str) -> bool {
        match self {
            Self::Off => false,
            Self::Masks => SecretKind::Password.is_name(name),
            Self::Redaction => SecretKind::Any.is_name(name),
        }
    }

    /// Whether `text` plainly has nothing to hide. Most cells are short words, and so need no tree.
    fn is_needless_for(self, text: &str) -> bool {
        const SHORTEST_BASE64: usize = 8;
        let is_plain = |word: &str| {
            word.chars().all(char::is_alphanumeric)
                && (word.len() < SHORTEST_BASE64 || word.chars().all(char::is_lowercase))
                && !self.hides_values_of(word)
        };
        let has_option = text.contains(" -");
        self == Self::Off
            || (!has_option && text.split([' ', '-', '_', '.', ',', '/', '[', ']']).all(is_plain))
    }
}
