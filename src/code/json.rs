//! A JSON body as a value of JavaScript or Python.

use super::program::{Program, are_unique};
use crate::tree::{Kind, Layer, Masks, Node, Spelling};

/// The most digits that a double keeps.
const MAX_DIGITS: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonValue {
    String(String),
    /// A number, `true`, `false`, `null`, `[]` or `{}`.
    Word(String),
    Array(Vec<Self>),
    Object(Vec<(String, Self)>),
}

impl JsonValue {
    /// The value of `node`, unless code that holds it would send other keys or numbers.
    pub fn of(node: Node, masks: &Masks) -> Option<Self> {
        let text = masks.text(node).into_owned();
        if node.spelling() == Spelling::JsonString && node.role().is_none() {
            return (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(Self::String(text));
        } else if node.stopped().is_some() {
            return None;
        } else if node.layer() != Some(Layer::Json) {
            let word = node.text();
            let is_number = !word.starts_with(['t', 'f', 'n']);
            let loses_zero = word.contains('.') && word.ends_with('0');
            let is_exact =
                word.len() <= MAX_DIGITS && !loses_zero && !word.contains(['e', 'E', '\n', '\r']);
            return (!is_number || is_exact).then_some(Self::Word(text));
        }
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for child in node.children() {
            match child.kind() {
                Kind::Name => keys.push(masks.text(child).into_owned()),
                _ => values.push(Self::of(child, masks)?),
            }
        }
        if keys.is_empty() {
            return Some(Self::Array(values));
        }
        // JavaScript moves a key that is a number to the front, and `__proto__` makes no member.
        let is_special = |key: &String| key == "__proto__" || key.parse::<u32>().is_ok();
        let is_exact =
            !keys.iter().any(is_special) && are_unique(keys.iter().map(String::as_str).collect());
        is_exact.then(|| Self::Object(keys.into_iter().zip(values).collect()))
    }

    /// Adds the value between `start` and `end`. `words` are the language's own for `true`, `false` and `null`.
    pub fn add_to(&self, program: &mut Program, start: &str, end: &str, words: [&str; 3]) {
        let (brackets, inner): (_, Vec<_>) = match self {
            Self::String(text) => return program.add("@@@", &[start, &program.literal(text), end]),
            Self::Word(word) => {
                let index = ["true", "false", "null"].iter().position(|known| known == word);
                return program.add("@@@", &[start, index.map_or(word, |index| words[index]), end]);
            }
            Self::Array(items) => {
                (["[", "]"], items.iter().map(|item| (String::new(), item)).collect())
            }
            Self::Object(members) => (
                ["{", "}"],
                members.iter().map(|(key, value)| (program.literal(key) + ": ", value)).collect(),
            ),
        };
        program.add("@@", &[start, brackets[0]]);
        program.depth += 1;
        for (key, value) in inner {
            value.add_to(program, &key, ",", words);
        }
        program.depth -= 1;
        program.add("@@", &[brackets[1], end]);
    }
}
