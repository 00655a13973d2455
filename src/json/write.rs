use crate::text::sort_by_text;

/// JSON to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    /// `null`.
    Null,
    /// A string. Bytes that are not UTF-8, which PHP and Go pass on, are written as `\xF1`.
    Text(Vec<u8>),
    /// An array.
    List(Vec<Json>),
    /// An object, in this order.
    Map(Vec<(Vec<u8>, Json)>),
}

/// `text` as a JSON string.
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    let mut written = String::from('"');
    for chunk in text.as_ref().utf8_chunks() {
        let valid = serde_json::to_string(chunk.valid()).unwrap_or_default();
        written += &valid[1..valid.len() - 1];
        written.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    written + "\""
}

impl Json {
    /// A JSON string with this `text`.
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// Whether the values are equal but for the order of keys.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(ours), Self::List(theirs)) => {
                ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(our, their)| our.is_like(their))
            }
            (Self::Map(ours), Self::Map(theirs)) => {
                let is_shared = |(key, our): &(Vec<u8>, Self)| {
                    theirs.iter().any(|(name, their)| name == key && our.is_like(their))
                };
                ours.len() == theirs.len() && ours.iter().all(is_shared)
            }
            _ => self == other,
        }
    }

    /// A copy of the value with the keys of every object sorted.
    pub fn sorted(&self) -> Self {
        match self {
            Self::List(items) => Self::List(items.iter().map(Self::sorted).collect()),
            Self::Map(members) => {
                let mut members: Vec<_> =
                    members.iter().map(|(key, value)| (key.clone(), value.sorted())).collect();
                sort_by_text(&mut members, |(key, _)| key);
                Self::Map(members)
            }
            other => other.clone(),
        }
    }

    /// Turns each object whose keys count up from 0 into a list.
    pub fn with_lists(self) -> Self {
        let Self::Map(members) = self else { return self };
        let counts_up =
            members.iter().enumerate().all(|(index, (key, _))| key == index.to_string().as_bytes());
        let members = members.into_iter().map(|(key, value)| (key, value.with_lists()));
        if counts_up {
            Self::List(members.map(|(_, value)| value).collect())
        } else {
            Self::Map(members.collect())
        }
    }

    /// The JSON text, indented. A short array or object of strings stays on one line.
    ///
    /// ```
    /// use urlens::json::Json;
    /// let list = Json::List(vec![Json::text("a\""), Json::Null]);
    /// assert_eq!(Json::Map(vec![("k".into(), list)]).pretty(), "{\n  \"k\": [\"a\\\"\", null]\n}");
    /// ```
    pub fn pretty(&self) -> String {
        let mut out = String::new();
        self.write(&mut out, Some(0));
        out
    }

    /// The JSON text on one line.
    pub fn compact(&self) -> String {
        let mut out = String::new();
        self.write(&mut out, None);
        out
    }

    fn write(&self, out: &mut String, indentation: Option<usize>) {
        let (brackets, entries): (_, Vec<_>) = match self {
            Self::Null => return out.push_str("null"),
            Self::Text(text) => return out.push_str(&quoted(text)),
            Self::List(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Self::Map(members) => {
                (['{', '}'], members.iter().map(|(key, item)| (Some(key), item)).collect())
            }
        };
        let is_flat = entries.iter().all(|(_, item)| matches!(item, Self::Null | Self::Text(_)));
        let depth = indentation.unwrap_or(0);
        let is_one_line = indentation.is_none()
            || entries.is_empty()
            || (is_flat && depth > 0 && entries.len() <= 8);
        let new_line =
            |depth| if is_one_line { String::new() } else { format!("\n{}", "  ".repeat(depth)) };
        out.push(brackets[0]);
        for (index, (key, item)) in entries.into_iter().enumerate() {
            if index > 0 {
                out.push_str(if is_one_line { ", " } else { "," });
            }
            out.push_str(&new_line(depth + 1));
            out.extend(key.map(|key| quoted(key) + ": "));
            item.write(out, indentation.map(|depth| depth + 1));
        }
        out.push_str(&new_line(depth));
        out.push(brackets[1]);
    }
}
