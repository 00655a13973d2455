use super::Options;
use super::Rule;
use super::kept::Keep;
use super::layout::TextLayout;
use super::piece::{Origin, Piece};
use super::scan::{EncodedPart, scan};
use crate::charset::{Charset, Choice, Reading, Unit, has_non_ascii_escape};
use crate::link::host;
use crate::percent::{Faults, Plus, decode_faultless, percent_signs};
use crate::text::{Span, span_in};

/// The result of decoding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    /// The best reading.
    pub text: String,
    /// What could not be decoded cleanly, as spans of the encoded text.
    pub faults: Faults,
    /// How many escapes stay encoded to keep a link's meaning or the lines' count.
    pub kept_escapes: usize,
    /// The first value whose charset was guessed or declared, with that charset.
    pub first_guess: Option<(Span, Charset)>,
}

/// Decodes `encoded` once.
///
/// ```
/// use urlens::codec::{Rule, decode};
/// let link = decode("https://xn--espaa-rta.example/a%2Fb?q=caf%C3%A9", Rule::Url.into());
/// assert_eq!(link.text, "https://españa.example/a%2Fb?q=café");
/// assert_eq!(link.kept_escapes, 1);
/// ```
pub fn decode(encoded: &str, options: Options) -> Decoded {
    // Most text is faultless UTF-8 that keeps no escape, and then no place in it matters.
    let is_utf8 =
        options.charset == Choice::Automatic || options.charset == Choice::Fixed(Charset::UTF_8);
    let may_keep = options.rule == Rule::Url || (options.line_by_line && encoded.contains("%0"));
    if is_utf8
        && !may_keep
        && let Some(text) = decode_faultless(encoded, options.rule.plus())
        // ISO-2022-JP is all ASCII, and shows only in the ESC that starts its shifts.
        && !text.contains('\u{1B}')
    {
        return Decoded { text, ..Decoded::default() };
    }
    TextDecoder::run(encoded, options, &TextLayout::default(), None)
}

pub(super) struct TextDecoder<'a> {
    input: &'a str,
    /// How much of the input has been read.
    done: usize,
    output: Decoded,
    /// Where each stretch of the output came from. Only an edit needs to know.
    trace: Option<&'a mut Vec<Piece>>,
    /// The current value's charset, if the encoder would not choose it by itself.
    unusual_charset: Option<Charset>,
}

impl<'a> TextDecoder<'a> {
    pub fn run(
        input: &'a str,
        options: Options,
        layout: &TextLayout,
        trace: Option<&'a mut Vec<Piece>>,
    ) -> Decoded {
        let output = Decoded { text: String::with_capacity(input.len()), ..Decoded::default() };
        let mut decoder = Self { input, done: 0, output, trace, unusual_charset: None };
        scan(input, options, layout, &mut |stretch, reading, part| match part {
            EncodedPart::Opaque => {
                decoder.output.kept_escapes +=
                    percent_signs(stretch).filter(|(_, byte)| byte.is_some()).count();
            }
            EncodedPart::Host if decoder.read_punycode(stretch) => {}
            EncodedPart::Host | EncodedPart::Authority => decoder.leave_encoded(stretch),
            EncodedPart::Value { keep, is_form_data } => {
                let charset = reading.charset_of(stretch);
                decoder.note_charset(stretch, reading, charset, is_form_data);
                decoder.read_value(stretch, charset, options.rule.plus(), keep);
            }
        });
        decoder.copy_until(input.len());
        decoder.output
    }

    fn read_punycode(&mut self, host: &str) -> bool {
        let Some(unicode) = host::to_unicode(host) else { return false };
        let span = span_in(self.input, host);
        self.copy_until(span.start);
        self.write(span, &unicode, Origin::Decoded);
        true
    }

    fn leave_encoded(&mut self, part: &str) {
        let start = span_in(self.input, part).start;
        for (at, byte) in percent_signs(part) {
            match byte {
                Some(_) => self.output.kept_escapes += 1,
                None => self.output.faults.push_stray(self.input, start + at),
            }
        }
    }

    fn note_charset(
        &mut self,
        value: &str,
        reading: Reading,
        charset: Charset,
        is_form_data: bool,
    ) {
        let span = span_in(self.input, value);
        self.copy_until(span.start);
        let is_legacy = charset != Charset::UTF_8;
        self.unusual_charset = match reading {
            Reading::Always(_) => None,
            Reading::Detected(_) | Reading::Declared(_) | Reading::Guessed(_) if is_legacy => {
                self.output.first_guess.get_or_insert((span, charset));
                Some(charset)
            }
            // An all-ASCII value is taken to share the charset of the form that it came from.
            Reading::Detected(shared) | Reading::Declared(shared) | Reading::Guessed(shared)
                if is_form_data =>
            {
                (value.is_ascii() && !has_non_ascii_escape(value)).then_some(shared)
            }
            _ => is_legacy.then_some(charset),
        };
    }

    fn read_value(&mut self, value: &str, charset: Charset, plus: Plus, keep: &Keep) {
        let keeps_structure = matches!(keep, Keep::Structure(_));
        charset.read_units(value, plus, |raw, unit| {
            let span = self.done..self.done + raw.len();
            match unit {
                Unit::Literal => self.write(span, raw, Origin::Literal),
                Unit::Stray => {
                    self.output.faults.push_stray(self.input, span.start);
                    self.write(span, raw, Origin::Stray);
                }
                Unit::Decoded(text) => {
                    let so_far = &self.output.text;
                    if text
                        .chars()
                        .any(|character| keep.holds(character, self.input, &span, so_far))
                        || (keeps_structure && !charset.can_encode(text))
                    {
                        self.write_kept(span, raw);
                    } else {
                        self.write(span, text, Origin::Decoded);
                    }
                }
                Unit::Invalid(fault, shown) => {
                    self.output.faults.push(fault, span.clone());
                    if keeps_structure {
                        self.write_kept(span, raw);
                    } else {
                        self.write(span, shown, Origin::Decoded);
                    }
                }
            }
        });
        self.unusual_charset = None;
    }

    fn copy_until(&mut self, end: usize) {
        if self.done < end {
            self.write(self.done..end, &self.input[self.done..end], Origin::Literal);
        }
    }

    fn write_kept(&mut self, span: Span, raw: &str) {
        self.output.kept_escapes += raw.bytes().filter(|&byte| byte == b'%').count();
        self.write(span, raw, Origin::Decoded);
    }

    #[inline]
    fn write(&mut self, raw: Span, text: &str, origin: Origin) {
        self.output.text.push_str(text);
        self.done = raw.end;
        if let Some(pieces) = &mut self.trace {
            Piece { length: text.len(), raw, origin, charset: self.unusual_charset }
                .append_to(pieces);
        }
    }
}
