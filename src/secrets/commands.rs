//! The passwords that commands take without naming them.

use crate::text::{has_substring, is_listed, lines};

const SQL_VERBS: &str = "create alter grant";

/// An option of one letter that takes a password. In other programs it is mostly a port or a flag.
struct PasswordOption {
    programs: &'static str,
    option: &'static str,
    /// MySQL's clients take a word after `-p` for the database.
    takes_next_word: bool,
}

const OPTIONS: [PasswordOption; 5] = [
    PasswordOption {
        programs: "mysql mysqldump mysqladmin mariadb",
        option: "-p",
        takes_next_word: false,
    },
    PasswordOption {
        programs: "login sshpass mongo mongosh mongodump mongorestore",
        option: "-p",
        takes_next_word: true,
    },
    PasswordOption {
        programs: "sqlcmd bcp mosquitto_pub mosquitto_sub zip unzip",
        option: "-P",
        takes_next_word: true,
    },
    PasswordOption { programs: "redis-cli", option: "-a", takes_next_word: true },
    PasswordOption {
        programs: "ldapsearch ldapadd ldapmodify",
        option: "-w",
        takes_next_word: true,
    },
];

/// The passwords in `text`: `mysql -pword`, `docker login -p word` and SQL's `IDENTIFIED BY 'word'`.
pub fn passwords(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    if has_substring(text, " -") {
        for known in OPTIONS.iter().filter(|known| has_substring(text, known.option)) {
            let commands = lines(text).filter(|line| line.contains(known.option));
            found.extend(commands.flat_map(|line| after_option(line, known)));
        }
    }
    if has_substring(text, "IDENTIFIED ") {
        found.extend(text.split("IDENTIFIED ").skip(1).filter_map(quoted_after_by));
    }
    // In lower case, the keyword is also ordinary English.
    let has_statement = || text.split_whitespace().any(|word| is_listed(word, SQL_VERBS));
    if has_substring(text, "identified ") && has_statement() {
        found.extend(text.split("identified ").skip(1).filter_map(quoted_after_by));
    }
    found
}

fn after_option<'a>(line: &'a str, known: &PasswordOption) -> Vec<&'a str> {
    // Between quotes, `|` and `&&` would not end the command.
    let has_quotes = line.contains(['"', '\'']);
    let (mut found, mut is_awaited) = (Vec::new(), false);
    let mut words = line.split_whitespace();
    while let Some(word) = words.next() {
        let program = word.rsplit('/').next().unwrap_or(word);
        if is_listed(program, known.programs) {
            is_awaited = true;
        } else if matches!(word, "|" | "&&") && !has_quotes {
            is_awaited = false;
        } else if is_awaited && let Some(glued) = word.strip_prefix(known.option) {
            let password = match glued {
                "" => words.next().filter(|_| known.takes_next_word),
                _ => Some(glued),
            };
            let password = password.map(|password| password.trim_matches(['"', '\'']));
            found.extend(password.filter(|password| !password.starts_with('$')));
            is_awaited = false;
        }
    }
    found
}

/// The password in a `clause` that starts with `BY 'word'` or `WITH plugin BY 'word'`.
fn quoted_after_by(clause: &str) -> Option<&str> {
    let (keywords, rest) = clause.split_at(clause.find(['\'', '"'])?);
    let mut keywords = keywords.split_whitespace();
    let follows_by = keywords.next_back()?.eq_ignore_ascii_case("by")
        && keywords.next().is_none_or(|first| first.eq_ignore_ascii_case("with"));
    let (quote, rest) = rest.split_at(1);
    rest.split_once(quote).map(|(password, _)| password).filter(|_| follows_by)
}
