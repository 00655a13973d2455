//! A file's bytes as text, in the encoding that the user picked, a BOM names or `chardetng` guesses.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

/// How many bytes the guess is made from. They start at the first one that is not ASCII.
const SAMPLE_BYTES: usize = 16 * 1024;
/// How much of the ASCII before that byte is part of the sample, since it has the start of its word.
const CONTEXT_BYTES: usize = 2;

pub struct TextDecoder {
    /// The decoder, once the encoding is known.
    decoder: Option<Decoder>,
    /// The last ASCII that was passed on.
    context: Vec<u8>,
    sample: Vec<u8>,
}

impl TextDecoder {
    pub fn new(picked: Option<&'static Encoding>) -> Self {
        Self {
            decoder: picked.map(Encoding::new_decoder_with_bom_removal),
            context: Vec::new(),
            sample: Vec::new(),
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.as_ref().map_or(UTF_8, Decoder::encoding)
    }

    /// Appends what `bytes` spell to `text`, as far as their encoding is known.
    pub fn decode(&mut self, mut bytes: &[u8], text: &mut String, is_last: bool) {
        if let Some(decoder) = &mut self.decoder {
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            _ = decoder.decode_to_string(bytes, text, is_last);
            return;
        }
        // ASCII is the same in every encoding that can be guessed.
        if self.sample.is_empty() {
            let length =
                if bytes.is_ascii() { bytes.len() } else { Encoding::ascii_valid_up_to(bytes) };
            let ascii;
            (ascii, bytes) = bytes.split_at(length);
            text.push_str(str::from_utf8(ascii).unwrap_or_default());
            self.context.extend(&ascii[ascii.len().saturating_sub(CONTEXT_BYTES)..]);
            self.context.drain(..self.context.len().saturating_sub(CONTEXT_BYTES));
        }
        self.sample.extend(bytes);
        if self.sample.len() >= SAMPLE_BYTES || is_last {
            let sample = std::mem::take(&mut self.sample);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.context, false);
            // A last character that is cut off rules UTF-8 out only if it is all the evidence.
            let is_whole = sample.len() < char::MAX.len_utf8();
            detector.feed(&sample[..sample.len().min(SAMPLE_BYTES)], is_whole);
            let guess = detector.guess(None, Utf8Detection::Allow);
            // Only at the very start of a file is a byte order mark one.
            let is_at_start = self.context.is_empty();
            self.decoder = Some(if is_at_start {
                guess.new_decoder()
            } else {
                guess.new_decoder_without_bom_handling()
            });
            self.decode(&sample, text, is_last);
        }
    }
}
