//! Picks values out of a JSON text that arrives in pieces. All else is passed over, and costs no memory.

use super::lines::Pending;
use crate::text::first_chars;

/// How much of a key is part of a path.
const LONGEST_KEY: usize = 24;
/// How many objects deep an array may lie for [`outer_items`].
const MAX_DEPTH: usize = 8;

/// What to do with a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    /// Gather all its text.
    Take,
    /// Ask about each of its members or items.
    Enter,
    Skip,
}

/// Says what to do with the value at a path such as `/log/entries/*`, where `*` is any item of an array.
pub type Selector = fn(&str) -> Visit;

/// Takes the items of each array that lies in no other.
pub fn outer_items(path: &str) -> Visit {
    if path.ends_with("/*") {
        Visit::Take
    } else if path.matches('/').count() < MAX_DEPTH {
        Visit::Enter
    } else {
        Visit::Skip
    }
}

pub enum Event<'a> {
    /// The path of a value that was taken, and its text, or the start of one that is too long.
    Value(&'a str, Result<&'a str, &'a str>),
    /// The path of an object or array that was entered, and has ended.
    End(&'a str),
}

/// An object or array that was entered.
struct Container {
    path_length: usize,
    is_array: bool,
}

/// A value that is being taken or skipped.
struct OpenValue {
    is_taken: bool,
    open_brackets: usize,
}

pub struct JsonStream {
    select: Selector,
    path: String,
    containers: Vec<Container>,
    value: Option<OpenValue>,
    /// What earlier pieces had of the value that is being taken.
    taken: Pending,
    key: String,
    expects_value: bool,
    is_in_string: bool,
    is_escaped: bool,
}

impl JsonStream {
    pub fn new(select: Selector) -> Self {
        Self {
            select,
            path: String::new(),
            containers: Vec::new(),
            value: None,
            taken: Pending::default(),
            key: String::new(),
            expects_value: false,
            is_in_string: false,
            is_escaped: false,
        }
    }

    /// Whether a bracket is still open.
    pub fn is_unfinished(&self) -> bool {
        !self.containers.is_empty() || self.value.is_some()
    }

    /// The path of the value that was begun last.
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn split(&mut self, text: &str, visit: &mut dyn FnMut(Event)) {
        let (mut at, mut value_start) = (0, 0);
        while let Some(&byte) = text.as_bytes().get(at) {
            if self.is_in_string {
                at = self.pass_string(text, at);
            } else if let Some(value) = &mut self.value {
                match (byte, value.open_brackets) {
                    (b',' | b'}' | b']', 0) => {
                        // The mark is the container's, so it is looked at again.
                        self.end_value(&text[value_start..at], visit);
                        continue;
                    }
                    (b'}' | b']', 1) => self.end_value(&text[value_start..=at], visit),
                    (b'}' | b']', _) => value.open_brackets -= 1,
                    (b'{' | b'[', _) => value.open_brackets += 1,
                    (b'"', _) => self.is_in_string = true,
                    _ => {}
                }
                at += 1;
            } else if self.starts_value(byte) {
                value_start = at;
                at += usize::from(self.begin_value(byte));
            } else {
                self.read_mark(byte, visit);
                at += 1;
            }
        }
        if self.value.as_ref().is_some_and(|value| value.is_taken) {
            self.taken.push(&text[value_start..]);
        }
    }

    fn starts_value(&self, byte: u8) -> bool {
        // A comment or a code fence may stand around the JSON.
        if self.containers.is_empty() {
            return matches!(byte, b'{' | b'[');
        }
        self.expects_value && !byte.is_ascii_whitespace() && byte != b']'
    }

    /// Starts the value whose first byte is `byte`, and says whether it was entered.
    fn begin_value(&mut self, byte: u8) -> bool {
        self.path.truncate(self.containers.last().map_or(0, |outer| outer.path_length));
        if let Some(outer) = self.containers.last() {
            self.path.extend(["/", if outer.is_array { "*" } else { &self.key }]);
        }
        let visit = (self.select)(&self.path);
        let is_entered = visit == Visit::Enter && matches!(byte, b'{' | b'[');
        self.expects_value = is_entered && byte == b'[';
        if is_entered {
            self.containers
                .push(Container { path_length: self.path.len(), is_array: byte == b'[' });
        } else {
            self.value = Some(OpenValue { is_taken: visit == Visit::Take, open_brackets: 0 });
        }
        is_entered
    }

    fn end_value(&mut self, last: &str, visit: &mut dyn FnMut(Event)) {
        if self.value.take().is_some_and(|value| value.is_taken) {
            self.taken.end(last, &mut |text| visit(Event::Value(&self.path, text.map(str::trim))));
        }
    }

    /// Reads a byte that stands between the values of a container.
    fn read_mark(&mut self, byte: u8, visit: &mut dyn FnMut(Event)) {
        let Some(&Container { path_length, is_array }) = self.containers.last() else { return };
        match byte {
            b'"' => {
                self.is_in_string = true;
                self.key.clear();
            }
            b':' => self.expects_value = true,
            b',' => self.expects_value = is_array,
            b'}' | b']' => {
                self.expects_value = false;
                self.containers.pop();
                visit(Event::End(&self.path[..path_length]));
            }
            _ => {}
        }
    }

    /// Goes from `at` past the next escape or the end of the string.
    fn pass_string(&mut self, text: &str, at: usize) -> usize {
        let bytes = text.as_bytes();
        if std::mem::take(&mut self.is_escaped) && bytes[at].is_ascii() {
            return at + 1;
        }
        let end =
            memchr::memchr2(b'"', b'\\', &bytes[at..]).map_or(bytes.len(), |length| at + length);
        if self.value.is_none() {
            self.key
                .push_str(first_chars(&text[at..end], LONGEST_KEY.saturating_sub(self.key.len())));
        }
        match bytes.get(end) {
            Some(b'"') => self.is_in_string = false,
            Some(_) => self.is_escaped = true,
            None => return end,
        }
        end + 1
    }
}
