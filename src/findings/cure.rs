use crate::charset::Charset;
use crate::repairs::Repair;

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
    /// Whether it leaves fewer escapes in the plain text.
    pub fn decodes_further(self) -> bool {
        matches!(self, Self::Peel | Self::DecodeAll)
    }

    /// Its stable name.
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
            Self::DecodeAll => "decode-all",
            Self::RepairPercentU => "repair-percent-u",
            Self::Repair(repair) => repair.id(),
            Self::ReadAs(_) => "read-as",
            Self::EscapeBreaks => "escape-it",
            Self::Compose => "compose",
            Self::KeepSlashes => "keep-slashes",
            Self::KeepPercent => "keep-percent",
            Self::EscapePlus => "escape-plus",
        }
    }
}
