use super::draft::{Origin, Piece};
use super::kept::Keep;
use super::{Options, Rule};
use crate::charset::{self, Charset, Reading, Unit};
use crate::link::{Component, Family, Link, host};
use crate::percent::{Fault, Faults, Plus, percent_signs};
use crate::text::{Span, lines, span_in};

/// The result of decoding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    /// The best reading.
    pub text: String,
    /// What could not be decoded cleanly, as spans of the encoded text.
    pub faults: Faults,
    /// How many escapes stay encoded to keep a link's meaning or the lines' count.
    pub kept_escapes: usize,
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
    Reader::run(encoded, options, None)
}

pub(super) struct Reader<'a> {
    input: &'a str,
    /// How much of the input has been read.
    done: usize,
    output: Decoded,
    /// Where each stretch of the output came from. Only an edit needs to know.
    trace: Option<&'a mut Vec<Piece>>,
    /// The current value's charset, if the encoder would not choose it by itself.
    unusual_charset: Option<Charset>,
}

impl<'a> Reader<'a> {
    pub fn run(input: &'a str, options: Options, trace: Option<&'a mut Vec<Piece>>) -> Decoded {
        let output = Decoded { text: String::with_capacity(input.len()), ..Decoded::default() };
        let mut reader = Self { input, done: 0, output, trace, unusual_charset: None };
        let keep = if options.line_by_line { Keep::LineBreaks } else { Keep::Nothing };
        for line in lines(input) {
            let reading = Reading::of_line(line, options.charset);
            match options.rule {
                Rule::Url => reader.read_link(line, reading),
                rule => reader.read_values(line, reading, rule.plus(), &keep),
            }
        }
        reader.copy_until(input.len());
        reader.output
    }

    fn read_link(&mut self, line: &str, reading: Reading) {
        let Some(link) = Link::parse_declared(line) else {
            let text = line.trim_matches([' ', '\t']);
            let keep = Keep::outside_link(self.input, text);
            return self.read_values(text, reading.outside_query(), Plus::Literal, &keep);
        };
        for (component, part) in link.components() {
            let reading = match component {
                Component::Host if self.read_punycode(part) => continue,
                Component::Userinfo | Component::Host | Component::Port => {
                    self.leave_encoded(part);
                    continue;
                }
                Component::Name | Component::Value if link.family == Family::Web => reading,
                _ => reading.outside_query(),
            };
            let keep = Keep::in_link(self.input, &link, component, part);
            self.read_value(part, reading, Plus::Literal, &keep);
        }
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
                None => self.output.faults.push(Fault::StrayPercent, start + at..start + at + 1),
            }
        }
    }

    fn read_values(&mut self, text: &str, reading: Reading, plus: Plus, keep: &Keep) {
        match reading {
            Reading::Always(_) => self.read_value(text, reading, plus, keep),
            _ => {
                charset::values(text).for_each(|value| self.read_value(value, reading, plus, keep))
            }
        }
    }

    fn read_value(&mut self, value: &str, reading: Reading, plus: Plus, keep: &Keep) {
        self.copy_until(span_in(self.input, value).start);
        let charset = reading.charset_of(value);
        let is_usual = charset == Charset::UTF_8 || reading == Reading::Always(charset);
        self.unusual_charset = (!is_usual).then_some(charset);
        let keeps_structure = matches!(keep, Keep::Structure(_));
        charset.read_units(value, plus, |raw, unit| {
            let span = self.done..self.done + raw.len();
            match unit {
                Unit::Literal => self.write(span, raw, Origin::Literal),
                Unit::Stray => {
                    self.output.faults.push(Fault::StrayPercent, span.clone());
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
