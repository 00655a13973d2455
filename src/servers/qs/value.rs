//! A value of `qs`, with what it remembers of how each list and object came about.

use crate::json::Json;

/// A longer list becomes an object with numbered keys: an overflow.
pub const ARRAY_LIMIT: usize = 20;

type Members = Vec<(String, Value)>;

pub enum Value {
    Text(Json),
    List(List),
    Object(Object),
}

pub struct List {
    /// `None` is a hole, which closes at the end.
    items: Vec<Option<Value>>,
    /// Whether it was made for a text and an object under one name.
    is_clash: bool,
}

#[derive(Default)]
pub struct Object {
    members: Members,
    /// The highest index, if further texts are appended to it.
    last: Option<u64>,
    /// Whether it began as a list past the limit, or has taken one in.
    is_overflow: bool,
    /// Whether it is an overflow into which no object has been merged.
    has_only_indices: bool,
}

pub fn index_of(key: &str) -> Option<u64> {
    key.parse::<u64>().ok().filter(|index| index.to_string() == key)
}

impl Value {
    /// One text, or those of a repeated name.
    pub fn of(json: Json) -> Self {
        match json {
            Json::List(items) => {
                Self::list(items.into_iter().map(|item| Some(Self::Text(item))).collect())
            }
            text => Self::Text(text),
        }
    }

    pub fn list(items: Vec<Option<Self>>) -> Self {
        List { items, is_clash: false }.limited()
    }

    pub fn object<const N: usize>(members: [(String, Self); N]) -> Self {
        Self::Object(Object { members: members.into(), ..Object::default() })
    }

    pub fn overflow(members: Members, last: u64) -> Self {
        Self::Object(Object {
            members,
            last: Some(last),
            is_overflow: true,
            has_only_indices: true,
        })
    }

    /// Whether it is a list or an overflow.
    pub fn is_list_like(&self) -> bool {
        matches!(self, Self::List(_) | Self::Object(Object { is_overflow: true, .. }))
    }

    pub fn merged(self, other: Self) -> Self {
        match (self, other) {
            (first @ Self::Text(_), second @ Self::Text(_)) => {
                Self::list(vec![Some(first), Some(second)])
            }
            (first @ Self::Text(_), Self::List(mut list)) => {
                list.items.insert(0, Some(first));
                list.limited()
            }
            (first @ Self::Text(_), Self::Object(object)) if object.is_overflow => {
                object.after(first)
            }
            (Self::List(mut list), text @ Self::Text(_)) => {
                list.items.push(Some(text));
                list.limited()
            }
            (Self::Object(mut object), text @ Self::Text(_)) if object.last.is_some() => {
                object.append(text);
                Self::Object(object)
            }
            (first @ Self::Text(_), second) | (first, second @ Self::Text(_)) => {
                Self::List(List { items: vec![Some(first), Some(second)], is_clash: true })
            }
            (Self::List(list), Self::List(other)) => list.merged(other),
            (Self::List(list), Self::Object(other)) if other.is_overflow && !list.is_clash => {
                list.into_overflow().merged(Self::Object(other))
            }
            (Self::List(list), other) => {
                let last = list.is_clash.then_some(list.items.len() as u64 - 1);
                let object = Object { last, members: list.into_members(), ..Object::default() };
                Self::Object(object).merged(other)
            }
            (Self::Object(mut object), other) => {
                object.take_in(other);
                Self::Object(object)
            }
        }
    }

    fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    fn merge_in_place(&mut self, other: Self) {
        *self = std::mem::replace(self, Self::Text(Json::Null)).merged(other);
    }

    pub fn into_json(self) -> Json {
        match self {
            Self::Text(text) => text,
            Self::List(list) => {
                Json::List(list.items.into_iter().flatten().map(Self::into_json).collect())
            }
            Self::Object(object) => Json::Map(
                object
                    .members
                    .into_iter()
                    .map(|(key, value)| (key.into(), value.into_json()))
                    .collect(),
            ),
        }
    }
}

impl List {
    fn limited(self) -> Value {
        if self.items.iter().flatten().count() > ARRAY_LIMIT {
            self.into_overflow()
        } else {
            Value::List(self)
        }
    }

    fn into_overflow(self) -> Value {
        let last = self.items.len() as u64 - 1;
        Value::overflow(self.into_members(), last)
    }

    fn into_members(self) -> Members {
        self.items
            .into_iter()
            .enumerate()
            .filter_map(|(index, item)| Some((index.to_string(), item?)))
            .collect()
    }

    /// A text never merges with what is at its index, but goes to the end.
    fn merged(mut self, other: Self) -> Value {
        for (index, item) in other.items.into_iter().enumerate() {
            let Some(item) = item else { continue };
            self.items.resize_with(self.items.len().max(index + 1), || None);
            match &mut self.items[index] {
                hole @ None => *hole = Some(item),
                Some(known) if !known.is_text() && !item.is_text() => known.merge_in_place(item),
                Some(_) => self.items.push(Some(item)),
            }
        }
        self.limited()
    }
}

impl Object {
    fn append(&mut self, value: Value) {
        let next = self.last.map_or(0, |last| last + 1);
        self.members.push((next.to_string(), value));
        self.last = Some(next);
    }

    /// This overflow with `first` at index 0.
    fn after(self, first: Value) -> Value {
        let shift = u64::from(self.members.iter().any(|(key, _)| key == "0"));
        let shifted = |(key, value): (String, Value)| {
            ((index_of(&key).unwrap_or_default() + shift).to_string(), value)
        };
        let members =
            [("0".to_owned(), first)].into_iter().chain(self.members.into_iter().map(shifted));
        Value::overflow(members.collect(), self.last.unwrap_or_default() + shift)
    }

    /// Two lists merge as lists do, and anything else key by key.
    fn take_in(&mut self, other: Value) {
        self.has_only_indices &= other.is_list_like();
        let members = match other {
            Value::Object(other) if other.is_overflow && !self.is_overflow => {
                let indices = self.members.iter().filter_map(|(key, _)| index_of(key));
                (self.is_overflow, self.last) = (true, indices.max().max(other.last));
                other.members
            }
            Value::Object(other) => other.members,
            Value::List(list) => list.into_members(),
            Value::Text(_) => return,
        };
        for (key, value) in members {
            self.last = self.last.map(|last| last.max(index_of(&key).unwrap_or(0)));
            match self.members.iter_mut().find(|(known, _)| *known == key) {
                Some((_, known))
                    if self.has_only_indices && (known.is_text() || value.is_text()) =>
                {
                    self.append(value)
                }
                Some((_, known)) => known.merge_in_place(value),
                None => self.members.push((key, value)),
            }
        }
    }
}
