//! "Copy as cURL", as each browser writes it.

pub struct Fetch {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<String>,
    pub cookie: String,
    pub body: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browser {
    Chrome,
    Firefox,
    Safari,
}

impl Browser {
    pub fn for_bash(self, fetch: &Fetch) -> String {
        self.command(fetch, &|text| self.quote(text), " \\\n")
    }

    /// Safari does not run on Windows.
    pub fn for_cmd(self, fetch: &Fetch) -> Option<String> {
        let program = if self == Self::Firefox { "curl.exe" } else { "curl" };
        (self != Self::Safari)
            .then(|| self.command(fetch, &quote_for_cmd, " ^\n").replacen("curl", program, 1))
    }

    fn command(self, fetch: &Fetch, quote: &dyn Fn(&str) -> String, continuation: &str) -> String {
        let mut url = quote(&fetch.url);
        let mut options = Vec::new();
        if self == Self::Firefox {
            options.push("--compressed".to_owned());
            options.extend(url.contains(['[', '{']).then(|| "--globoff".to_owned()));
        } else {
            for bracket in ["[", "]", "{", "}"] {
                url = url.replace(bracket, &format!("\\{bracket}"));
            }
        }
        let is_implied = fetch.method == if fetch.body.is_some() { "POST" } else { "GET" };
        match self {
            Self::Chrome if is_implied => {}
            Self::Firefox if fetch.method == "GET" => {}
            Self::Firefox => options.push(format!("-X {}", fetch.method)),
            _ => options.push(format!("-X {}", quote(fetch.method))),
        }
        options.extend(fetch.headers.iter().map(|header| format!("-H {}", quote(header))));
        options.push(match self {
            Self::Chrome => format!("-b {}", quote(&fetch.cookie)),
            _ => format!("-H {}", quote(&format!("Cookie: {}", fetch.cookie))),
        });
        if let Some(body) = &fetch.body {
            options.extend(
                (self == Self::Safari).then(|| format!("-H 'Content-Length: {}'", body.len())),
            );
            options.push(format!(
                "{} {}",
                if self == Self::Safari { "--data-binary" } else { "--data-raw" },
                quote(body)
            ));
        }
        let indent = if self == Self::Safari { "" } else { "  " };
        format!("curl {url}")
            + &options
                .iter()
                .map(|option| [continuation, indent, option].concat())
                .collect::<String>()
    }

    fn quote(self, text: &str) -> String {
        let needs_escape = |found: char| {
            found.is_control()
                || matches!(found, '\'' | '!')
                || (self != Self::Chrome && !found.is_ascii())
        };
        if !text.contains(needs_escape) {
            return format!("'{text}'");
        }
        let escape = |found: char| match found {
            '\\' | '\'' => format!("\\{found}"),
            '\n' => "\\n".to_owned(),
            '\r' => "\\r".to_owned(),
            _ if !needs_escape(found) => found.to_string(),
            '!' if self == Self::Firefox => "\\041".to_owned(),
            ..='ÿ' if self != Self::Chrome => format!("\\x{:02x}", u32::from(found)),
            _ => found
                .encode_utf16(&mut [0; 2])
                .iter()
                .map(|unit| format!("\\u{unit:04x}"))
                .collect(),
        };
        format!("$'{}'", text.chars().map(escape).collect::<String>())
    }
}

fn quote_for_cmd(text: &str) -> String {
    let mut quoted = String::from("^\"");
    let mut characters = text.chars().peekable();
    while let Some(found) = characters.next() {
        let starts_name =
            characters.peek().is_some_and(|&next| next.is_ascii_alphanumeric() || next == '_');
        match found {
            '\\' | '"' => quoted.extend(['^', '\\', '^', found]),
            '%' if starts_name => quoted.push_str("^%^"),
            '\n' => quoted.push_str("^\n\n"),
            _ if found.is_ascii_alphanumeric() || " _-:=+~'/.,?;()*`".contains(found) => {
                quoted.push(found)
            }
            _ => quoted.extend(['^', found]),
        }
    }
    quoted + "^\""
}
