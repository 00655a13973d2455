/// The deepest indentation. Without a limit, the output could grow with the square of the text.
const MAX_LEVELS: usize = 16;

/// Valid `json` with each member and item on a line. Numbers, escapes and repeated keys stay as they are.
///
/// ```
/// assert_eq!(urlens::json::indented(r#"{"a":[1.0,{}],"b":"{,"}"#), "{\n  \"a\": [\n    1.0,\n    {}\n  ],\n  \"b\": \"{,\"\n}");
/// ```
pub fn indented(json: &str) -> String {
    let (mut text, mut level) = (String::new(), 0_usize);
    let (mut in_string, mut is_escaped, mut previous) = (false, false, ' ');
    for character in json.chars() {
        if in_string {
            in_string = is_escaped || character != '"';
            is_escaped = !is_escaped && character == '\\';
            text.push(character);
            continue;
        }
        if character.is_whitespace() {
            continue;
        }
        let (follows_opening, closes) =
            (matches!(previous, '{' | '['), matches!(character, '}' | ']'));
        level = (level + usize::from(follows_opening)).saturating_sub(usize::from(closes));
        if previous == ',' || follows_opening != closes {
            text.push('\n');
            text.push_str(&"  ".repeat(level.min(MAX_LEVELS)));
        } else if previous == ':' {
            text.push(' ');
        }
        text.push(character);
        (in_string, previous) = (character == '"', character);
    }
    text
}
