//! The passwords that command lines give to an option of one letter.

use crate::text::{is_listed, lines};

/// Words after which `-p` is a password. Elsewhere it is mostly a port or a flag.
const BEFORE_PASSWORD: &str =
    "login sshpass mysql mysqldump mysqladmin mariadb mongo mongosh mongodump";

/// The passwords in `text`: `mysql -pword`, `docker login -p word` and `redis-cli -a word`.
pub fn passwords(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for line in lines(text).filter(|line| line.contains(" -p") || line.contains(" -a ")) {
        let (mut option, mut takes_next_word) = (None, false);
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            let program = word.rsplit('/').next().unwrap_or(word);
            if is_listed(program, BEFORE_PASSWORD) {
                // MySQL's clients take a word after `-p` for the database.
                (option, takes_next_word) =
                    (Some("-p"), !program.starts_with(['m', 'M']) || program.starts_with("mongo"));
            } else if program == "redis-cli" {
                (option, takes_next_word) = (Some("-a"), true);
            } else if let Some(glued) = option.and_then(|option| word.strip_prefix(option)) {
                let password = if glued.is_empty() {
                    words.next().filter(|_| takes_next_word)
                } else {
                    Some(glued)
                };
                found.extend(
                    password
                        .map(|password| password.trim_matches(['"', '\'']))
                        .filter(|password| !password.starts_with('$')),
                );
                option = None;
            }
        }
    }
    found
}
