//! Writes rows so that a spreadsheet reads each cell whole, and runs none as a formula.

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What a spreadsheet may be set to split at. If that is not our delimiter, quotes do not stop it.
const DELIMITERS: [char; 5] = [',', ';', '\t', '\r', '\n'];

/// Appends `cells` as one row, with `delimiter` between them.
pub fn write_row(text: &mut String, cells: &[String], delimiter: char) {
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 {
            text.push(delimiter);
        }
        let cell = as_text(cell);
        if cell.contains(DELIMITERS) || cell.contains('"') {
            text.extend(["\"", &cell.replace('"', "\"\""), "\""]);
        } else {
            text.push_str(&cell);
        }
    }
    text.push_str("\r\n");
}

/// `cell` with a `'` wherever a spreadsheet could start a formula.
fn as_text(cell: &str) -> String {
    // A formula needs one of these to call a function or a program.
    let last_call = cell.rfind(['(', '|', '!']);
    let mut text = String::with_capacity(cell.len());
    let mut at = 0;
    for piece in cell.split_inclusive(DELIMITERS) {
        let content = piece.trim_start_matches([' ', '"']);
        // The `-3.7` of `?ll=40.4,-3.7` must stay as it is, and so must a cell that is a number.
        let is_harmless = if at == 0 {
            is_negative_number(cell)
        } else {
            content.starts_with(['+', '-']) && last_call < Some(at)
        };
        if content.starts_with(FORMULA_STARTS) && !is_harmless {
            text.push('\'');
        }
        text.push_str(piece);
        at += piece.len();
    }
    text
}

fn is_negative_number(cell: &str) -> bool {
    let is_in_number = |byte: u8| byte.is_ascii_digit() || b".,%".contains(&byte);
    cell.strip_prefix('-').is_some_and(|digits| digits.bytes().all(is_in_number))
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_what_could_run_gets_an_apostrophe() {
        assert_eq!(as_text("=1+1;@a,-1+cmd|x"), "'=1+1;'@a,'-1+cmd|x");
        assert_eq!(as_text("-2+3"), "'-2+3");
        for cell in ["-12,5", "-", "/map?ll=40.4,-3.7&z=1"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
