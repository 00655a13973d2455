//! "Copy as fetch" and "Copy as PowerShell", as each browser writes them.

use serde_json::json;

use super::browsers::Fetch;

fn headers(fetch: &Fetch) -> impl Iterator<Item = (&str, &str)> {
    fetch.headers.iter().filter_map(|header| header.split_once(": "))
}

fn header<'a>(fetch: &'a Fetch, wanted: &str) -> &'a str {
    headers(fetch).find(|(name, _)| *name == wanted).map_or("", |(_, value)| value)
}

/// An object of JSON with each member on a line, for a place `depth` levels deep.
fn object(members: Vec<(&str, String)>, indent: &str, depth: usize) -> String {
    let margin = indent.repeat(depth);
    let lines: Vec<_> =
        members.iter().map(|(key, value)| format!("{margin}{indent}\"{key}\": {value}")).collect();
    format!("{{\n{}\n{margin}}}", lines.join(",\n"))
}

fn call(fetch: &Fetch, indent: &str, is_for_node: bool) -> String {
    let cookie = is_for_node.then_some(("cookie", &*fetch.cookie));
    let sent = headers(fetch).filter(|(name, _)| is_for_node || *name != "referer").chain(cookie);
    let sent = sent.map(|(name, value)| (name, json!(value).to_string())).collect();
    let mut options = vec![
        ("headers", object(sent, indent, 1)),
        ("body", json!(fetch.body).to_string()),
        ("method", json!(fetch.method).to_string()),
    ];
    if !is_for_node {
        options.insert(1, ("referrer", json!(header(fetch, "referer")).to_string()));
        options.extend([("mode", "\"cors\"".into()), ("credentials", "\"include\"".into())]);
    }
    format!("fetch({}, {});", json!(fetch.url), object(options, indent, 0))
}

pub fn chrome_fetch(fetch: &Fetch) -> String {
    call(fetch, "  ", false)
}

pub fn chrome_fetch_for_node(fetch: &Fetch) -> String {
    call(fetch, "  ", true)
}

pub fn firefox_fetch(fetch: &Fetch) -> String {
    format!("await {}", call(fetch, "    ", false).replace("    \"body\": null,\n", ""))
}

fn quoted(text: &str) -> String {
    let spell = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ (b'`' | b'$' | b'"')) => format!("`{}", char::from(byte)),
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("$([char]{unit})"),
    };
    format!("\"{}\"", text.encode_utf16().map(spell).collect::<String>())
}

fn command(fetch: &Fetch, is_chrome: bool) -> String {
    let agent = quoted("Mozilla/5.0 (X11; Linux x86_64)");
    let mut lines =
        vec!["$session = New-Object Microsoft.PowerShell.Commands.WebRequestSession".to_owned()];
    lines.extend(is_chrome.then(|| format!("$session.UserAgent = {agent}")));
    for (name, value) in fetch.cookie.split("; ").filter_map(|cookie| cookie.split_once('=')) {
        let arguments = [name, value, "/", "shop.example"].map(quoted).join(", ");
        lines.push(format!("$session.Cookies.Add((New-Object System.Net.Cookie({arguments})))"));
    }
    let mut parameters = vec![format!("-Uri {}", quoted(&fetch.url))];
    parameters.extend((fetch.method != "GET").then(|| format!("-Method {}", quoted(fetch.method))));
    parameters.push("-WebSession $session".to_owned());
    parameters.extend((!is_chrome).then(|| format!("-UserAgent {agent}")));
    let entries = headers(fetch).filter(|(name, _)| *name != "content-type");
    let entries = entries
        .map(|(name, value)| [name, value].map(quoted).join(if is_chrome { "=" } else { " = " }));
    parameters.push(format!("-Headers @{{\n{}\n}}", entries.collect::<Vec<_>>().join("\n  ")));
    if let Some(body) = &fetch.body {
        parameters.push(format!("-ContentType {}", quoted(header(fetch, "content-type"))));
        let (is_plain, body) = (body.bytes().all(|byte| matches!(byte, b' '..=b'~')), quoted(body));
        parameters.push(if is_plain {
            format!("-Body {body}")
        } else {
            format!("-Body ([System.Text.Encoding]::UTF8.GetBytes({body}))")
        });
    }
    lines.push(format!("Invoke-WebRequest -UseBasicParsing {}", parameters.join(" `\n")));
    lines.join("\n")
}

pub fn chrome_powershell(fetch: &Fetch) -> String {
    command(fetch, true)
}

pub fn firefox_powershell(fetch: &Fetch) -> String {
    command(fetch, false)
}
