//! Inflates a file if it is a gzip, which may have several members and padding after them.

use std::borrow::Cow;
use std::io::Write;

use flate2::write::GzDecoder;

const MAGIC: [u8; 2] = [0x1F, 0x8B];

enum State {
    /// The bytes so far, which are too few to tell whether they start a gzip.
    Unknown(Vec<u8>),
    Plain,
    InMember(Box<GzDecoder<Vec<u8>>>),
    AfterMember,
}

pub struct Inflater {
    state: State,
    pub is_damaged: bool,
}

impl Inflater {
    pub fn new() -> Self {
        Self { state: State::Unknown(Vec::new()), is_damaged: false }
    }

    pub fn is_gzip(&self) -> bool {
        matches!(self.state, State::InMember(_) | State::AfterMember)
    }

    /// Takes some of `bytes`, and gives their number and what they hold.
    pub fn read<'a>(&mut self, bytes: &'a [u8]) -> (usize, Cow<'a, [u8]>) {
        match &mut self.state {
            _ if bytes.is_empty() => (0, Cow::default()),
            State::Plain => (bytes.len(), bytes.into()),
            State::Unknown(start) => {
                start.push(bytes[0]);
                let Ok(start) = <[u8; 2]>::try_from(&start[..]) else { return (1, Cow::default()) };
                self.state = if start == MAGIC { State::AfterMember } else { State::Plain };
                (1, self.read(&start).1.into_owned().into())
            }
            // Tapes and some copying tools pad a file.
            State::AfterMember if is_padding(&bytes[0]) => {
                (bytes.iter().take_while(|byte| is_padding(byte)).count(), Cow::default())
            }
            State::AfterMember => {
                self.state = State::InMember(Box::new(GzDecoder::new(Vec::new())));
                self.read(bytes)
            }
            // One call inflates no more than the decoder's own small buffer holds.
            State::InMember(member) => match member.write(bytes) {
                Ok(taken @ 1..) => (taken, std::mem::take(member.get_mut()).into()),
                result => {
                    self.is_damaged |= result.is_err();
                    (0, self.finish().into())
                }
            },
        }
    }

    /// Ends the member or the file, and gives what was still held back.
    pub fn finish(&mut self) -> Vec<u8> {
        match &mut self.state {
            State::Unknown(start) => std::mem::take(start),
            State::Plain | State::AfterMember => Vec::new(),
            State::InMember(member) => {
                _ = member.flush();
                self.is_damaged |= member.try_finish().is_err();
                let rest = std::mem::take(member.get_mut());
                self.state = State::AfterMember;
                rest
            }
        }
    }
}

fn is_padding(byte: &u8) -> bool {
    *byte == 0 || byte.is_ascii_whitespace()
}
