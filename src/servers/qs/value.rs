//! A value of `qs`, with what it remembers of how each list and object came about.
//!
//! An overflow is an object that stands for a list with too high an index. `qs` also makes one of
//! a list with over 1,000 items, but that takes more parameters than it reads.

use crate::json::Json;

type Members = Vec<(String, QsValue)>;
type Items = Vec<(u64, QsValue)>;

pub enum QsValue {
    Text(Json),
    List(List),
    Object(Object),
}

pub struct List {
    /// The items, in the order of their indices. Holes between them take no room, and close at the
    /// end.
    items: Items,
    /// Whether the list was made for a text and an object under one name.
    is_clash: bool,
}

#[derive(Default)]
pub struct Object {
    members: Members,
    /// The highest index, if further texts are appended to the object.
    last: Option<u64>,
    /// Whether the object began with an index past the limit, or has merged with one that did.
    is_overflow: bool,
    /// Whether the object is an overflow into which no named key has been merged.
    has_only_indices: bool,
}

pub fn index_of(key: &str) -> Option<u64> {
    key.parse::<u64>().ok().filter(|index| index.to_string() == key)
}

impl QsValue {
    /// The value for one text, or for the texts of a repeated name.
    pub fn of(json: Json) -> Self {
        match json {
            Json::List(items) => Self::list((0..).zip(items.into_iter().map(Self::Text)).collect()),
            text => Self::Text(text),
        }
    }

    pub fn list(items: Items) -> Self {
        Self::List(List { items, is_clash: false })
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

    /// Whether the value is a list or an overflow.
    pub fn is_list_like(&self) -> bool {
        matches!(self, Self::List(_) | Self::Object(Object { is_overflow: true, .. }))
    }

    pub fn merged(self, other: Self) -> Self {
        match (self, other) {
            (first @ Self::Text(_), second @ Self::Text(_)) => {
                Self::list(vec![(0, first), (1, second)])
            }
            (first @ Self::Text(_), Self::List(list)) => {
                let shifted = list.items.into_iter().map(|(index, item)| (index + 1, item));
                Self::list([(0, first)].into_iter().chain(shifted).collect())
            }
            (first @ Self::Text(_), Self::Object(mut object)) if object.is_overflow => {
                object.members.insert(0, ("0".into(), first));
                Self::Object(object)
            }
            (Self::List(mut list), text @ Self::Text(_)) => {
                list.append(text);
                Self::List(list)
            }
            (Self::Object(mut object), text @ Self::Text(_)) if object.last.is_some() => {
                object.append(text);
                Self::Object(object)
            }
            (first @ Self::Text(_), second) | (first, second @ Self::Text(_)) => {
                Self::List(List { items: vec![(0, first), (1, second)], is_clash: true })
            }
            (Self::List(mut list), Self::List(other)) => {
                list.merge(other);
                Self::List(list)
            }
            (Self::List(list), Self::Object(other)) if other.is_overflow && !list.is_clash => {
                let last = list.last();
                Self::overflow(list.into_members(), last).merged(Self::Object(other))
            }
            (Self::List(list), other) => {
                let last = list.is_clash.then_some(list.last());
                let object = Object { last, members: list.into_members(), ..Object::default() };
                Self::Object(object).merged(other)
            }
            (Self::Object(mut object), other) => {
                object.merge(other);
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
                Json::List(list.items.into_iter().map(|(_, item)| item.into_json()).collect())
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
    fn last(&self) -> u64 {
        self.items.last().map_or(0, |(index, _)| *index)
    }

    fn append(&mut self, value: QsValue) {
        self.items.push((self.last() + 1, value));
    }

    fn into_members(self) -> Members {
        self.items.into_iter().map(|(index, item)| (index.to_string(), item)).collect()
    }

    /// Merges `other` into the list. A text never merges with what is at its index, but goes to the
    /// end.
    fn merge(&mut self, other: Self) {
        for (index, item) in other.items {
            match self.items.binary_search_by_key(&index, |(known, _)| *known) {
                Err(at) => self.items.insert(at, (index, item)),
                Ok(at) if self.items[at].1.is_text() || item.is_text() => self.append(item),
                Ok(at) => self.items[at].1.merge_in_place(item),
            }
        }
    }
}

impl Object {
    fn append(&mut self, value: QsValue) {
        let next = self.last.map_or(0, |last| last + 1);
        self.members.push((next.to_string(), value));
        self.last = Some(next);
    }

    /// Merges `other` into the object. Two lists merge as lists do, and anything else key by key.
    fn merge(&mut self, other: QsValue) {
        let is_list_like = other.is_list_like();
        let members = match other {
            QsValue::Object(other) if other.is_overflow && !self.is_overflow => {
                let indices = self.members.iter().filter_map(|(key, _)| index_of(key));
                (self.is_overflow, self.last) = (true, indices.max().max(other.last));
                other.members
            }
            QsValue::Object(other) => other.members,
            QsValue::List(list) => list.into_members(),
            QsValue::Text(_) => return,
        };
        for (key, value) in members {
            self.has_only_indices &= is_list_like;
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
