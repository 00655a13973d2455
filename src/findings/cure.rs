use super::accents;
use super::breaks;
use super::escapes::{self, DoubleEscapes};
use super::illegal;
use super::values;
use crate::charset::Charset;
use crate::document::Document;
use crate::edit::Patch;
use crate::repairs::Repair;
use crate::tree::Tree;

/// What a notice's button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// Writes each stray `%` as `%25`.
    EscapePercent,
    /// Switches to the other reading of `+`.
    OtherPlus,
    /// Decodes one more layer.
    Peel,
    /// Moves the text to the encoded box.
    DecodeInstead,
    /// Switches to Whole URL.
    UseUrl,
    /// Switches to Value.
    UseValue,
    /// Encodes the URL inside a value.
    EncodeNested,
    /// Switches to Automatic, which is UTF-8 wherever that is possible.
    UseUtf8,
    /// Switches to this charset.
    UseCharset(Charset),
    /// Drops the line breaks at both ends.
    TrimLineBreaks,
    /// Turns line by line on.
    LineByLine,
    /// Takes this ASCII mark for the delimiter of a table.
    ReadColumns(u8),
    /// Switches to Value, with line by line off.
    DecodeAll,
    /// Writes each `%uXXXX` as UTF-8.
    RepairPercentU,
    /// Undoes other software's damage.
    Repair(Repair),
    /// Writes each `+` in Base64 as `%2B`.
    EscapePlus,
    /// Escapes the characters that break their values.
    EscapeBreaks,
    /// Escapes the characters that strict parsers refuse.
    EscapeIllegal,
    /// Joins accents to their letters.
    Compose,
    /// Leaves each `/` raw, for this text.
    KeepSlashes,
    /// Escapes each `%` of a value whose charset was guessed.
    KeepPercent,
    /// Takes a runner-up as the guess.
    ReadAs(Charset),
}

impl Cure {
    /// The changes that the cure makes to the user's text, or `None` if it changes a choice instead.
    ///
    /// ```
    /// use urlens::{codec::Rule, document::Document, findings::Cure};
    ///
    /// let document = Document::decoding("/?q=a%2520b&p=5%25".into(), Rule::Url.into());
    /// let patch = Cure::Peel.patch(&document).unwrap();
    /// assert_eq!(patch.apply(&document.tree).unwrap(), "/?q=a%20b&p=5%25");
    /// ```
    pub fn patch(self, document: &Document) -> Option<Patch> {
        let Document { conversion, tree, .. } = document;
        Some(match self {
            Self::EscapePercent => escapes::stray_percents(tree),
            Self::Peel => {
                DoubleEscapes::of(tree).map(|escapes| escapes.peeled()).unwrap_or_default()
            }
            Self::RepairPercentU => escapes::percent_u(tree),
            Self::KeepPercent => escapes::literal_percents(conversion, tree),
            Self::EscapePlus => values::pluses_in_base64(tree),
            Self::EncodeNested => values::unencoded_urls(tree),
            Self::EscapeBreaks => {
                breaks::find(document).map(|(_, patch)| patch).unwrap_or_default()
            }
            Self::EscapeIllegal => illegal::find(tree).map(|(_, patch)| patch).unwrap_or_default(),
            Self::Compose => accents::composed(conversion, tree),
            Self::TrimLineBreaks => without_outer_line_breaks(tree),
            Self::Repair(repair) => repair.patch(tree),
            Self::OtherPlus
            | Self::DecodeInstead
            | Self::UseUrl
            | Self::UseValue
            | Self::UseUtf8
            | Self::UseCharset(_)
            | Self::LineByLine
            | Self::ReadColumns(_)
            | Self::DecodeAll
            | Self::KeepSlashes
            | Self::ReadAs(_) => return None,
        })
    }

    /// Whether the cure leaves fewer escapes in the plain text.
    pub fn decodes_further(self) -> bool {
        matches!(self, Self::Peel | Self::DecodeAll)
    }

    /// The cure's stable name, which is its button's `data-action`.
    pub fn id(self) -> &'static str {
        match self {
            Self::EscapePercent => "escape-percent",
            Self::OtherPlus => "other-plus",
            Self::Peel => "peel",
            Self::DecodeInstead => "decode-instead",
            Self::UseUrl => "use-url",
            Self::UseValue => "use-value",
            Self::EncodeNested => "encode-nested",
            Self::UseUtf8 => "use-utf8",
            Self::UseCharset(_) => "use-charset",
            Self::TrimLineBreaks => "trim-line-breaks",
            Self::LineByLine => "line-by-line",
            Self::ReadColumns(_) => "read-columns",
            Self::DecodeAll => "decode-all",
            Self::RepairPercentU => "repair-percent-u",
            Self::Repair(repair) => repair.id(),
            Self::ReadAs(_) => "read-as",
            Self::EscapeBreaks => "escape-it",
            Self::EscapeIllegal => "escape-illegal",
            Self::Compose => "compose",
            Self::KeepSlashes => "keep-slashes",
            Self::KeepPercent => "keep-percent",
            Self::EscapePlus => "escape-plus",
        }
    }
}

fn without_outer_line_breaks(tree: &Tree) -> Patch {
    let mut patch = Patch::default();
    patch.set(tree.root(), tree.root().text().trim_matches(['\r', '\n']));
    patch
}
