//! Writes rows so that a spreadsheet reads each cell whole, and runs none as a formula.

use crate::text::{sort_by_key, span_in, splice};

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What a spreadsheet may be set to split at. If that is not our delimiter, quotes do not stop it.
const DELIMITERS: [char; 5] = [',', ';', '\t', '\r', '\n'];

/// Appends `cells` as one row, with `delimiter` between them.
pub fn write_row(text: &mut String, cells: &[String], delimiter: char) {
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 {
            text.push(delimiter);
        }
        let cell = as_text(cell, delimiter);
        if cell.contains(DELIMITERS) || cell.contains('"') {
            text.extend(["\"", &cell.replace('"', "\"\""), "\""]);
        } else {
            text.push_str(&cell);
        }
    }
    text.push_str("\r\n");
}

/// `cell` with a `'` wherever a spreadsheet could start a formula. Quotes keep it whole at `delimiter`.
fn as_text(cell: &str, delimiter: char) -> String {
    let starts_formula =
        |text: &str| text.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
    let mut guards = Vec::new();
    guards.extend((starts_formula(cell) && !is_negative_number(cell)).then_some(0));
    for other in DELIMITERS.into_iter().filter(|&other| other != delimiter) {
        // The `-3.7` of `?ll=40.4,-3.7` must stay as it is. It calls no function and no program.
        let is_harmless = |piece: &str| {
            piece.starts_with(['+', '-'])
                && !piece.contains('(')
                && !(piece.contains('|') && piece.contains('!'))
        };
        let risky =
            cell.split(other).skip(1).filter(|piece| starts_formula(piece) && !is_harmless(piece));
        guards.extend(risky.map(|piece| span_in(cell, piece).start));
    }
    sort_by_key(&mut guards, |&at| at);
    splice(cell, guards.into_iter().map(|at| (at..at, "'")))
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
        assert_eq!(as_text("=1+1;@a,-1+cmd|x!y", '\t'), "'=1+1;'@a,'-1+cmd|x!y");
        assert_eq!(as_text("-2+3", ','), "'-2+3");
        for cell in ["-12,5", "-", "/maps/@40.4,-3.7,15z/data=!3m1", "/?sort=name,-date&f=a|b"] {
            assert_eq!([as_text(cell, ','), as_text(cell, ';')], [cell; 2]);
        }
    }
}
