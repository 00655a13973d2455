//! Splits a row of a table into slices of itself.

/// The stretches of `row` between its delimiters. In one that starts with a quote, those before the
/// closing quote are text.
pub fn split_row<'a>(row: &'a str, delimiter: &str) -> impl Iterator<Item = &'a str> {
    let mut remaining = Some(row);
    std::iter::from_fn(move || {
        let rest = remaining.take()?;
        let inside = rest.strip_prefix('"').or_else(|| rest.strip_prefix(" \""));
        let unquoted = inside.and_then(after_closing_quote).unwrap_or(rest);
        let Some(at) = memchr::memmem::find(unquoted.as_bytes(), delimiter.as_bytes()) else {
            return Some(rest);
        };
        remaining = Some(&unquoted[at + delimiter.len()..]);
        Some(&rest[..rest.len() - unquoted.len() + at])
    })
}

/// What follows the quote that closes a cell. Two quotes in a row stand for one inside it.
fn after_closing_quote(mut text: &str) -> Option<&str> {
    loop {
        let (_, after) = text.split_once('"')?;
        let Some(rest) = after.strip_prefix('"') else { return Some(after) };
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::split_row;

    #[test]
    fn only_a_quote_that_starts_a_cell_holds_delimiters() {
        let cells = ["a", r#""b,""c"",d""#, r#"5" disk"#, "e", r#"3" tall"#, r#""open"#, ""];
        assert!(split_row(&cells.join(","), ",").eq(cells));
    }
}
