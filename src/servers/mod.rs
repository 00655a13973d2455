//! One query as nine parsers read it with their default settings, and queries as JSON.

pub mod conventions;
mod flat;
pub mod grid;
mod php;
mod qs;
mod rack;

pub use flat::refused_by_tomcat;

use crate::json::Json;
use crate::link::params;

/// Express and PHP stop reading here, and nothing longer is modelled.
pub const MAX_PARAMS: usize = 1_000;

/// Each name is held against all earlier ones, so together they may have only so many bytes.
pub const MAX_NAME_BYTES: usize = 50_000;

/// A query parser.
#[derive(Debug)]
pub struct Parser {
    /// Its stable name.
    pub id: &'static str,
    /// What its users call it.
    pub name: &'static str,
    read: fn(&str) -> Option<ParsedQuery>,
}

/// Every parser, in the page's order.
#[rustfmt::skip]
pub static PARSERS: [Parser; 9] = [
    Parser { id: "js.URLSearchParams", name: "URLSearchParams", read: flat::url_search_params },
    Parser { id: "js.qs", name: "Express 4 (qs)", read: qs::read },
    Parser { id: "php.parse_str", name: "PHP", read: php::read },
    Parser { id: "python.parse_qs", name: "Python parse_qs", read: flat::python },
    Parser { id: "go.ParseQuery", name: "Go", read: flat::go },
    Parser { id: "ruby.Rack.parse_nested_query", name: "Rack 3 (Rails)", read: rack::read_3 },
    Parser { id: "java.Tomcat", name: "Tomcat (Spring)", read: flat::tomcat },
    Parser { id: "csharp.QueryHelpers.ParseQuery", name: "ASP.NET Core", read: flat::asp_net },
    Parser { id: "js.querystring", name: "Express 5 (querystring)", read: flat::querystring },
];

/// An older version in wide use. [`read_by_all`] has it only where it differs from Rack 3.
pub static RACK_2: Parser =
    Parser { id: "ruby.Rack.parse_nested_query@2", name: "Rack 2", read: rack::read_2 };

impl PartialEq for Parser {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Parser {
    /// What it makes of `query`, or `None` if that is beyond what Urlens models.
    ///
    /// ```
    /// let php = urlens::servers::PARSERS.iter().find(|parser| parser.id == "php.parse_str").unwrap();
    /// assert_eq!(php.read("a.b=1&a.b=2").unwrap().value.pretty(), "{\n  \"a_b\": \"2\"\n}");
    /// ```
    pub fn read(&self, query: &str) -> Option<ParsedQuery> {
        let name_bytes = || params(query).map(|param| param.name.len()).sum::<usize>();
        if query.split('&').nth(MAX_PARAMS).is_some() || name_bytes() > MAX_NAME_BYTES {
            return None;
        }
        (self.read)(query)
    }
}

/// What a parser makes of a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedQuery {
    /// The names with their values. Where a parser gives a list for every name, a list of one is
    /// written as its value, so that equal readings are equal.
    pub value: Json,
    /// The parameters that did not arrive as they were sent, by their decoded names.
    pub losses: Vec<(String, Loss)>,
    /// The error that it raises, if it refuses the whole query. Nothing arrives then.
    pub error: Option<&'static str>,
}

impl ParsedQuery {
    fn new(members: Vec<(Vec<u8>, Json)>, losses: Vec<(String, Loss)>) -> Self {
        Self { value: Json::Map(members), losses, error: None }
    }

    /// The names at the top, with their values.
    pub fn members(&self) -> &[(Vec<u8>, Json)] {
        if let Json::Map(members) = &self.value { members } else { &[] }
    }
}

/// What became of a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It has this name now.
    Renamed(String),
    /// A later one took its place.
    Overwritten,
    /// It was dropped for having no value.
    Blank,
    /// It was dropped for having no name.
    Nameless,
    /// It was dropped because its name is reserved.
    Reserved,
    /// It was dropped with an error, for a `;`.
    Semicolon,
    /// It was dropped for a stray `%`.
    BadEscape,
}

/// Parsers that read a query alike.
#[derive(Clone, Debug, PartialEq)]
pub struct ParserGroup {
    /// The parsers, of which there is at least one.
    pub parsers: Vec<&'static Parser>,
    /// Their reading, unless it is beyond what Urlens models.
    pub reading: Option<ParsedQuery>,
}

/// How all parsers read `query`, with equal readings merged.
pub fn read_by_all(query: &str) -> Vec<ParserGroup> {
    let mut groups: Vec<ParserGroup> = Vec::new();
    let are_alike =
        |first: &Option<ParsedQuery>, second: &Option<ParsedQuery>| match (first, second) {
            (Some(first), Some(second)) => {
                (first.error, &first.losses) == (second.error, &second.losses)
                    && first.value.is_like(&second.value)
            }
            _ => first.is_none() && second.is_none(),
        };
    let mut readings: Vec<_> = PARSERS.iter().map(|parser| (parser, parser.read(query))).collect();
    let rack_2 = RACK_2.read(query);
    if readings
        .iter()
        .any(|(parser, own)| RACK_2.id.starts_with(parser.id) && !are_alike(own, &rack_2))
    {
        readings.push((&RACK_2, rack_2));
    }
    for (parser, reading) in readings {
        match groups.iter_mut().find(|group| are_alike(&group.reading, &reading)) {
            Some(group) => group.parsers.push(parser),
            None => groups.push(ParserGroup { parsers: vec![parser], reading }),
        }
    }
    groups
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
