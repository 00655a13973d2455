use encoding_rs::EncoderResult;

use super::Charset;
use crate::percent::EncodeSet;

impl Charset {
    /// The URL Standard's "percent-encode after encoding", appended to `out`.
    ///
    /// A character that the charset lacks becomes an escaped `&#N;`, and is handed to
    /// `on_unmappable` as a slice of `text`.
    pub fn percent_encode<'a>(
        self,
        text: &'a str,
        set: &EncodeSet,
        out: &mut String,
        mut on_unmappable: impl FnMut(&'a str),
    ) {
        if self == Self::UTF_8 {
            return set.encode_into(text.as_bytes(), out);
        }
        let mut encoder = self.0.new_encoder();
        let mut buffer = [0; 256];
        let mut done = 0;
        loop {
            let (result, read, written) =
                encoder.encode_from_utf8_without_replacement(&text[done..], &mut buffer, true);
            set.encode_into(&buffer[..written], out);
            done += read;
            match result {
                EncoderResult::InputEmpty => return,
                EncoderResult::OutputFull => {}
                EncoderResult::Unmappable(character) => {
                    out.extend(["%26%23", &u32::from(character).to_string(), "%3B"]);
                    let start = text[..done].char_indices().next_back().map_or(0, |(at, _)| at);
                    on_unmappable(&text[start..done]);
                }
            }
        }
    }

    /// Whether the charset can encode every character of `text`. Some charsets decode more
    /// characters than they encode.
    pub fn can_encode(self, text: &str) -> bool {
        self == Self::UTF_8 || text.is_ascii() || !self.0.encode(text).2
    }
}
