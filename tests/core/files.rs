//! The same requests in every format that a file can have, and in the forms that people save them in.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

/// A host, a path and a query.
pub const REQUESTS: [(&str, &str, &str); 6] = [
    ("shop.example", "/search", "q=a%C3%B1o+nuevo&page=2"),
    ("shop.example", "/search", "q=a%F1o+nuevo&ids=1,2;3"),
    ("blog.example", "/se%C3%B1al", ""),
    ("shop.example", "/search", "q=50%+off&tag=a&tag=a"),
    ("shop.example", "/login", "user=ana&password=Winter26"),
    ("shop.example", "/search", "q=%3D1%2B1"),
];

fn each(line: impl Fn(&str, &str, &str, &str) -> String) -> String {
    let line = |(host, path, query): (&str, &str, &str)| {
        let target = if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") };
        line(host, path, if query.is_empty() { "-" } else { query }, &target) + "\n"
    };
    REQUESTS.map(line).concat()
}

fn as_json(object: impl Fn(&str, &str) -> serde_json::Value) -> Vec<serde_json::Value> {
    each(|host, _, _, target| object(host, target).to_string())
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

/// Each with the name of its format.
pub fn all() -> Vec<(&'static str, String)> {
    let entries = as_json(|host, target| {
        let request = json!({ "method": "GET", "url": format!("https://{host}{target}"), "headers": [{ "name": "A", "value": "}\"" }] });
        json!({ "_initiator": { "request": { "url": "/no" } }, "request": request, "response": { "content": { "text": "{\"request\":{[\\" } } })
    });
    let objects = as_json(
        |host, target| json!({ "httpRequest": { "requestMethod": "GET", "requestUrl": format!("https://{host}{target}") } }),
    );
    let quoted = |delimiter: char| {
        each(|host, _, _, target| {
            format!(
                "GET{delimiter}\"a \"\"note\"\",\non two lines\"{delimiter}\"https://{host}{target}\""
            )
        })
    };
    vec![
        ("Links", each(|host, _, _, target| format!("https://{host}{target}"))),
        (
            "Links",
            "Links, sorted by day\n\nURL\n".to_owned()
                + &each(|host, _, _, target| format!("  https://{host}{target} \n")),
        ),
        (
            "AccessLog",
            each(|_, _, _, target| {
                format!(
                    "::1 - - [01/Mar/2024:10:00:00 +0100] \"GET {target} HTTP/1.1\" 200 5 \"https://a.example/?q=no\" \"A (B, C; D)\""
                )
            }),
        ),
        (
            "AccessLog",
            each(|host, _, _, target| {
                format!(
                    "h2 2024-03-01T10:00:00Z app/lb ::1:1 - 0 0 0 200 200 1 1 \"GET https://{host}:443{target} HTTP/2.0\" \"A\" - -"
                )
            }),
        ),
        (
            "Iis",
            "#Software: IIS\n#Fields: time cs-uri-query cs-method cs-uri-stem\n".to_owned()
                + &each(|_, path, query, _| format!("10:00:00 {query} GET {path}")),
        ),
        (
            "Iis",
            each(|_, path, query, _| {
                format!("2024-03-01 10:00:00 ::1 GET {path} {query} 443 - ::1 A+(B) - 200 0 0 31")
            }),
        ),
        (
            "CloudFront",
            each(|host, path, query, _| {
                format!(
                    "2024-03-01\t10:00:00\tLAX1\t1\t::1\tGET\t{host}\t{path}\t200\t-\tA\t{query}\t-"
                )
                .replace("%C3", "%25C3")
                .replace("%3D", "%253D")
            }),
        ),
        (
            "JsonLines",
            each(|host, _, _, target| {
                json!({ "host": host, "request": format!("GET {target} HTTP/1.1") })
                    .to_string()
                    .replace('/', "\\/")
            }),
        ),
        (
            "JsonLines",
            each(|_, _, _, target| {
                json!({ "log": format!("::1 - - \"GET {target} HTTP/1.1\" 200\n") }).to_string()
            }),
        ),
        ("JsonArray", format!("{:#}\n", json!(objects))),
        (
            "Har",
            format!(
                "{:#}\n",
                json!({ "log": { "creator": { "name": "entries" }, "entries": entries } })
            ),
        ),
        ("Csv", format!("Method,Note,URL\n{}", quoted(','))),
        ("Csv", format!("Requests of March;;\n;;\nMethod;Note;URL\n;;\n{}", quoted(';'))),
        (
            "Csv",
            "id,link\n".to_owned()
                + &each(|host, _, _, target| format!("1,https://{host}{target}")),
        ),
        ("Csv", each(|host, _, _, target| format!("\"https://{host}{target}\""))),
        (
            "Csv",
            "#TYPE Row\n\"cs-uri-stem\",\"cs-uri-query\"\n".to_owned()
                + &each(|_, path, query, _| format!("\"{path}\",\"{query}\"")),
        ),
        ("Links", each(|host, _, _, target| format!("https://{host}{target} 200 OK"))),
        ("JsonArray", objects.iter().map(|object| format!("{object:#}\n")).collect()),
        (
            "JsonArray",
            format!(
                "{:#}\n",
                json!({ "data": { "events": objects }, "url": "https://no.example/" })
            ),
        ),
        (
            "Sitemap",
            format!(
                "<urlset>\n{}</urlset>",
                each(|host, _, _, target| format!(
                    "<url><loc>https://{host}{}</loc></url>",
                    target.replace('&', "&amp;")
                ))
            ),
        ),
        ("Tsv", each(|host, _, _, target| format!("https://{host}{target}\t200"))),
    ]
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// `text` as it is, and as Windows, PowerShell, logrotate and a tape save it.
pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let (first, second) = text.as_bytes().split_at(text.len() / 2);
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        gzip(windows.as_bytes()),
        windows.into(),
        [gzip(first), gzip(b""), gzip(second)].concat(),
        [gzip(text.as_bytes()), vec![0; 512]].concat(),
    ]
}
