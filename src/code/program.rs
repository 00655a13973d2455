//! Lines of code, laid out as each language's usual formatter would.

use super::address::Pair;
use super::notes::Notes;
use crate::languages::{Language, literal};
use crate::text::{has_substring, sort_by_text};
use crate::tree::MASK;

/// The most columns that rustfmt gives the arguments of a call on one line.
const RUST_ARGUMENTS_WIDTH: usize = 60;

pub struct Program {
    pub language: Language,
    text: String,
    /// The indentation of the next line.
    pub depth: usize,
}

impl Program {
    pub fn new(language: Language) -> Self {
        Self { language, text: String::new(), depth: 0 }
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// Adds the lines of `template`, with the next of `values` for each `@`. A tab is one level of indentation.
    pub fn add(&mut self, template: &str, values: &[&str]) {
        let mut values = values.iter();
        for line in template.split_terminator('\n') {
            let code = line.trim_start_matches('\t');
            let depth = if code.is_empty() { 0 } else { self.depth + line.len() - code.len() };
            self.text.extend(std::iter::repeat_n(self.indent(), depth));
            for (index, stretch) in code.split('@').enumerate() {
                let value = if index > 0 { values.next().copied().unwrap_or_default() } else { "" };
                self.text.extend([value, stretch]);
            }
            self.text.push('\n');
        }
    }

    pub fn add_notes(&mut self, notes: &Notes) {
        let has_hash = matches!(self.language, Language::Python | Language::Ruby | Language::Shell);
        for note in notes.all() {
            self.add(if has_hash { "# @" } else { "// @" }, &[note]);
        }
    }

    /// Adds `template`, one statement that ends in its `@`, with `text` there. A long text may get its own line.
    pub fn add_text(&mut self, template: &str, text: &str) {
        let (value, (start, end)) =
            (self.literal(text), template.split_once('@').unwrap_or_default());
        let is_too_long = !self.fits(0, &[start, &value, end]);
        let (template, start) = match self.language {
            Language::JavaScript if is_too_long => ("@\n\t@@", start.trim_end()),
            Language::Rust if is_too_long && self.fits(1, &[&value, end]) => {
                ("@\n\t@@", start.trim_end())
            }
            Language::Python if is_too_long && self.fits(1, &[&value]) => ("@(\n\t@\n)@", start),
            _ => ("@@@", start),
        };
        self.add(template, &[start, &value, end]);
    }

    /// Adds `template` with a name and a value for its two `@`. Long arguments each get a line.
    pub fn add_pair(&mut self, template: &str, pair: &Pair) {
        let [name, value] = pair.each_ref().map(|text| self.literal(text));
        self.add_literals(template, &name, &value);
    }

    /// Like [`Self::add_pair`], for a name and a value that are code already.
    pub fn add_literals(&mut self, template: &str, name: &str, value: &str) {
        if let Some((start, end)) = template.split_once("@, @") {
            let fits = self.fits(0, &[start, name, ", ", value, end]);
            let is_broken = match self.language {
                Language::JavaScript | Language::Python => !fits,
                Language::Rust => {
                    !fits || width(name) + ", ".len() + width(value) > RUST_ARGUMENTS_WIDTH
                }
                _ => false,
            };
            if is_broken {
                return self.add("@\n\t@,\n\t@,\n@", &[start, name, value, end]);
            }
        }
        self.add(template, &[name, value]);
    }

    /// Adds `pairs` one level deeper, each by `template`.
    pub fn add_pairs(&mut self, template: &str, pairs: &[&Pair]) {
        self.depth += 1;
        for pair in pairs {
            self.add_pair(template, pair);
        }
        self.depth -= 1;
    }

    /// `text` as a string. Biome and Ruff take single quotes where those need fewer escapes.
    pub fn literal(&self, text: &str) -> String {
        let quoted = literal(text, self.language);
        let may_switch = matches!(self.language, Language::JavaScript | Language::Python);
        if !may_switch
            || !has_substring(text, "\"")
            || text.matches('"').count() <= text.matches('\'').count()
        {
            return quoted;
        }
        let inner = quoted[1..quoted.len() - 1].replace("\\\"", "\"").replace('\'', "\\'");
        ["'", &inner, "'"].concat()
    }

    fn indent(&self) -> &'static str {
        match self.language {
            Language::JavaScript | Language::Go => "\t",
            Language::Ruby | Language::Dart | Language::Shell => "  ",
            _ => "    ",
        }
    }

    /// Whether `stretches` fit on a line that is `deeper` than the next one.
    fn fits(&self, deeper: usize, stretches: &[&str]) -> bool {
        let (columns, indent) = match self.language {
            Language::JavaScript => (80, 2),
            Language::Python => (88, 4),
            _ => (100, 4),
        };
        (self.depth + deeper) * indent + stretches.iter().copied().map(width).sum::<usize>()
            <= columns
    }
}

/// Whether none of `names` is repeated, so that a map can hold them.
pub fn are_unique(mut names: Vec<&str>) -> bool {
    sort_by_text(&mut names, |name| name.as_bytes());
    names.windows(2).all(|neighbours| neighbours[0] != neighbours[1])
}

pub fn has_unique_names(pairs: &[&Pair]) -> bool {
    are_unique(pairs.iter().map(|[name, _]| name.as_str()).collect())
}

/// Whether `text` is ASCII, but for its masks.
pub fn is_ascii(text: &str) -> bool {
    text.split(MASK).all(str::is_ascii)
}

/// The columns that `text` takes: none for an accent, and two for East Asian letters and emoji.
fn width(text: &str) -> usize {
    let columns = |character| match character {
        '\u{300}'..='\u{36F}' => 0,
        '\u{2E80}'..='\u{D7A3}' | '\u{FF01}'..='\u{FF60}' | '\u{1F300}'.. => 2,
        _ => 1,
    };
    if text.is_ascii() { text.len() } else { text.chars().map(columns).sum() }
}
