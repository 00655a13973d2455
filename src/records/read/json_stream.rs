//! Picks the objects or strings at one place out of a JSON text that arrives in pieces. All else is passed
//! over, so a HAR's responses cost no memory.

use super::lines::Pending;

/// The longest key that a [`JsonPath`] may have.
const LONGEST_KEY: usize = 16;

/// The keys that lead to the wanted objects. `None` is any item of an array.
pub type JsonPath = &'static [Option<&'static str>];

/// The path to every value that is as deep as the items of the first array in `head`.
pub fn path_to_first_array(head: &str) -> Option<JsonPath> {
    const ANY: JsonPath = &[None; 8];
    let (before, _) = head.split_once('[')?;
    ANY.get(..=before.matches('{').count().checked_sub(before.matches('}').count())?)
}

pub struct JsonStream {
    path: JsonPath,
    depth: usize,
    /// How many steps of the path the open brackets have taken.
    steps_taken: usize,
    /// Whether what holds the wanted objects is an array, whose strings are wanted too.
    is_in_array: bool,
    is_in_string: bool,
    is_escaped: bool,
    last_string: Vec<u8>,
    object: Pending,
}

impl JsonStream {
    pub fn new(path: JsonPath) -> Self {
        Self {
            path,
            depth: 0,
            steps_taken: 0,
            is_in_array: false,
            is_in_string: false,
            is_escaped: false,
            last_string: Vec::new(),
            object: Pending::default(),
        }
    }

    /// Whether a bracket is still open.
    pub fn is_unfinished(&self) -> bool {
        self.depth > 0
    }

    pub fn split(&mut self, text: &str, visit: &mut dyn FnMut(Result<&str, &str>)) {
        let bytes = text.as_bytes();
        let (mut at, mut start) = (0, 0);
        while at < bytes.len() {
            if self.is_in_string {
                at = self.pass_string(bytes, at);
                if !self.is_in_string && self.is_among_items() {
                    self.object.end(&text[start..at], visit);
                }
                continue;
            }
            match bytes[at] {
                b'"' => {
                    self.is_in_string = true;
                    self.last_string.clear();
                    if self.is_among_items() {
                        start = at;
                    }
                }
                b'{' | b'[' => {
                    let is_on_path = self.depth == self.steps_taken + 1
                        && self.path.get(self.steps_taken).is_some_and(|key| {
                            key.is_none_or(|key| key.as_bytes() == self.last_string)
                        });
                    self.depth += 1;
                    self.steps_taken += usize::from(is_on_path);
                    if self.depth == self.path.len() {
                        self.is_in_array = bytes[at] == b'[';
                    }
                    if is_on_path {
                        start = at;
                    }
                }
                b'}' | b']' => {
                    if self.steps_taken > 0 && self.depth == self.steps_taken + 1 {
                        if self.is_in_object() {
                            self.object.end(&text[start..=at], visit);
                        }
                        self.steps_taken -= 1;
                    }
                    self.depth = self.depth.saturating_sub(1);
                }
                _ => {}
            }
            at += 1;
        }
        if self.is_in_object() || (self.is_in_string && self.is_among_items()) {
            self.object.push(&text[start..]);
        }
    }

    fn is_in_object(&self) -> bool {
        self.steps_taken == self.path.len()
    }

    fn is_among_items(&self) -> bool {
        self.is_in_array && self.depth == self.path.len() && self.steps_taken + 1 == self.depth
    }

    /// Goes from `at` past the next escape or the end of the string.
    fn pass_string(&mut self, bytes: &[u8], at: usize) -> usize {
        if std::mem::take(&mut self.is_escaped) {
            return at + 1;
        }
        let end =
            memchr::memchr2(b'"', b'\\', &bytes[at..]).map_or(bytes.len(), |length| at + length);
        self.last_string.extend(bytes[at..end].iter().take(LONGEST_KEY - self.last_string.len()));
        match bytes.get(end) {
            Some(b'"') => self.is_in_string = false,
            Some(_) => self.is_escaped = true,
            None => return end,
        }
        end + 1
    }
}
