//! A file's bytes as text: through gzip if they are that, and in UTF-8 unless a BOM says UTF-16.

use std::io::Write;

use encoding_rs::{Decoder, UTF_8};
use flate2::write::MultiGzDecoder;

const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];
const BYTES_PER_STEP: usize = 64 * 1024;

enum Compression {
    /// The bytes so far, which are too few to tell whether they start a gzip.
    Unknown(Vec<u8>),
    Plain,
    Gzip(Box<MultiGzDecoder<Vec<u8>>>),
}

pub struct TextStream {
    compression: Compression,
    decoder: Decoder,
    /// How many bytes there have been, after decompression.
    pub bytes: u64,
    pub is_damaged: bool,
}

impl TextStream {
    pub fn new() -> Self {
        Self {
            compression: Compression::Unknown(Vec::new()),
            decoder: UTF_8.new_decoder(),
            bytes: 0,
            is_damaged: false,
        }
    }

    pub fn is_gzip(&self) -> bool {
        matches!(self.compression, Compression::Gzip(_))
    }

    /// Appends what some of `bytes` hold to `text`, and says how many it took.
    pub fn read(&mut self, bytes: &[u8], text: &mut String) -> usize {
        let bytes = &bytes[..bytes.len().min(BYTES_PER_STEP)];
        match &mut self.compression {
            Compression::Unknown(start) => {
                start.extend(bytes.first());
                if let Ok(start) = <[u8; 2]>::try_from(&start[..]) {
                    self.compression = if start == GZIP_MAGIC {
                        Compression::Gzip(Box::new(MultiGzDecoder::new(Vec::new())))
                    } else {
                        Compression::Plain
                    };
                    self.read(&start, text);
                }
                bytes.len().min(1)
            }
            Compression::Plain => {
                self.decode(bytes, text, false);
                bytes.len()
            }
            // One call inflates no more than the decoder's own small buffer holds.
            Compression::Gzip(gzip) => {
                let taken = gzip.write(bytes).ok().filter(|&taken| taken > 0 || bytes.is_empty());
                if taken.is_none() {
                    self.is_damaged = true;
                    _ = gzip.flush();
                }
                let inflated = std::mem::take(gzip.get_mut());
                self.decode(&inflated, text, false);
                taken.unwrap_or(bytes.len())
            }
        }
    }

    pub fn finish(&mut self, text: &mut String) {
        let rest = match &mut self.compression {
            Compression::Unknown(start) => std::mem::take(start),
            Compression::Plain => Vec::new(),
            Compression::Gzip(gzip) => {
                _ = gzip.flush();
                self.is_damaged |= gzip.try_finish().is_err();
                std::mem::take(gzip.get_mut())
            }
        };
        self.decode(&rest, text, true);
    }

    fn decode(&mut self, bytes: &[u8], text: &mut String, is_last: bool) {
        self.bytes += bytes.len() as u64;
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        _ = self.decoder.decode_to_string(bytes, text, is_last);
    }
}
