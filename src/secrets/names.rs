//! Which names announce a secret.

use std::sync::LazyLock;

use super::word_set::WordSet;
use crate::text::{is_listed, last_chars, strip_suffix_ignore_case, words};

/// The words that name one class of secrets.
struct Vocabulary {
    /// Stems that count anywhere in a name: `dbpassword2`.
    stems: &'static str,
    /// Endings that count as a word, or at the end of one: `newpass`, `apikey`.
    endings: &'static str,
    /// Words that count only when whole.
    words: &'static str,
}

const PASSWORDS: Vocabulary = Vocabulary {
    stems: "passw pwd passphrase passcode contraseñ contrasen kennwort motdepasse wachtwoord \
        adgangskode passord lösenord losenord salasana hasło haslo jelszó şifre пароль 密码 密碼 \
        パスワード 비밀번호",
    endings: "pass pw psw pswd",
    words: "psk clave senha mdp parola heslo sifre passe",
};

const OTHER_SECRETS: Vocabulary = Vocabulary {
    stems: "token secret credential signature sessionid sessid samlrequest samlresponse mnemonic \
        securityanswer security_answer",
    endings: "key keys code codes pin",
    words: "auth authorization basicauth bearer jwt session sess sid cookie cookies csrf xsrf sig sas \
        hmac saml assertion verifier ticket creds otp totp mfa cvv cvc sign mac",
};

/// Words that start with a stem by chance.
const STEM_LOOKALIKES: [&str; 4] = ["passwordless", "secretary", "secretaria", "tokenizer"];
/// Words that have an ending by chance.
const LOOKALIKES: &str = "bypass compass overpass underpass surpass trespass monkey donkey turkey \
    hockey jockey whiskey hotkey hotkeys encode decode unicode vscode spin chopin";

/// Words for a secret, each with what makes it harmless by standing right before it: `sort_key`, `zipcode`.
const HARMLESS_KINDS: [(&str, &str); 4] = [
    ("pass", "boarding season day ski"),
    ("clave", "palabra palabras"),
    (
        "key keys",
        "sort order group filter search partition row primary foreign cache column field \
        translation project issue",
    ),
    (
        "code codes",
        "zip post postal area country region state lang language locale currency iso status \
        error exit response http source product item color colour bar qr geo",
    ),
];

/// The last words of names that only describe a secret: `token_type`.
const DESCRIPTIONS: &str = "type method source mode mechanism name version algorithm format provider \
    length size count time date timeout ttl expires expiry expiration url uri endpoint file path \
    policy error required enabled";

/// What follows a secret's word in an ordinary path or phrase: `/auth/login`, `password reset`.
const ACTIONS: &str = "login logout signin signout signup register callback authorize realms reset \
    forgot change changed update updated new create edit list refresh revoke verify confirm recovery \
    manager generator";

/// Names that are far more often ordinary words. In a sentence they need a separator such as `=`.
const WEAK_WORDS: &str = "sign mac ticket code codes clave";

/// How many of a name's last characters are read. ASP.NET puts a whole path of controls before them.
const LONGEST_NAME: usize = 100;

/// Which secrets a search is for.
#[derive(Clone, Copy, PartialEq)]
pub enum SecretKind {
    /// Passwords, which are masked on screen.
    Password,
    /// Passwords, tokens, keys, sessions and codes, which a copy hides.
    Any,
}

impl SecretKind {
    /// Whether `name` names a secret of this kind.
    pub fn is_name(self, name: &str) -> bool {
        let name = last_chars(name, LONGEST_NAME);
        self.may_be_named_in(name)
            && self.vocabularies().iter().any(|vocabulary| vocabulary.is_in(name))
            && !is_description(name)
    }

    /// Whether `text` may name a secret of this kind. This quick test rules out most text.
    pub fn may_be_named_in(self, text: &str) -> bool {
        static SEARCHERS: LazyLock<[WordSet; 2]> =
            LazyLock::new(|| [SecretKind::Password, SecretKind::Any].map(SecretKind::searcher));
        let is_in = |text: &str| SEARCHERS[self as usize].find(text).next().is_some();
        let has_other_capitals = !text.is_ascii()
            && text.contains(|letter: char| !letter.is_ascii() && letter.is_uppercase());
        if has_other_capitals { is_in(&text.to_lowercase()) } else { is_in(text) }
    }

    fn searcher(self) -> WordSet {
        let lists = self
            .vocabularies()
            .iter()
            .flat_map(|vocabulary| [vocabulary.stems, vocabulary.endings, vocabulary.words]);
        WordSet::new(lists.flat_map(str::split_whitespace).map(str::to_owned).collect())
    }

    fn vocabularies(self) -> &'static [Vocabulary] {
        match self {
            Self::Password => &[PASSWORDS],
            Self::Any => &[PASSWORDS, OTHER_SECRETS],
        }
    }
}

impl Vocabulary {
    fn is_in(&self, name: &str) -> bool {
        let lower = name.to_lowercase();
        if self.stems.split(' ').any(|stem| has_stem(&lower, stem)) {
            return true;
        }
        let previous_words = [""].into_iter().chain(words(name));
        previous_words.zip(words(name)).any(|(previous, word)| {
            self.start_of(word).is_some_and(|start| {
                let (kind, ending) =
                    (if start.is_empty() { previous } else { start }, &word[start.len()..]);
                let is_harmless =
                    |(endings, kinds)| is_listed(ending, endings) && is_listed(kind, kinds);
                !HARMLESS_KINDS.into_iter().any(is_harmless) && !is_listed(word, LOOKALIKES)
            })
        })
    }

    /// What `word` has before the ending or word of this vocabulary, if it ends in one.
    fn start_of<'a>(&self, word: &'a str) -> Option<&'a str> {
        if is_listed(word, self.words) {
            return Some("");
        }
        self.endings.split(' ').find_map(|ending| strip_suffix_ignore_case(word, ending))
    }
}

/// Whether `name`, which is in lower case, has `stem` other than at the start of a look-alike.
fn has_stem(name: &str, stem: &str) -> bool {
    let is_lookalike = |at: usize| STEM_LOOKALIKES.iter().any(|word| name[at..].starts_with(word));
    name.contains(stem) && name.match_indices(stem).any(|(at, _)| !is_lookalike(at))
}

/// Whether `name` only describes a secret: `token_type`, `session_expires_at`, `sign_in`.
fn is_description(name: &str) -> bool {
    let (mut second_last, mut last) = ("", "");
    for word in words(name) {
        (second_last, last) = (last, word);
    }
    if is_listed(last, "in at up out") {
        return is_listed(second_last, DESCRIPTIONS) || second_last.eq_ignore_ascii_case("sign");
    }
    is_listed(last, DESCRIPTIONS) && name.trim_end_matches([']', ' ']).ends_with(last)
}

/// Whether `value` under `name` is a password.
pub fn is_password(name: &str, value: &str) -> bool {
    SecretKind::Password.is_name(name) && !is_never_secret(value)
}

/// Whether `value` is one that no name can make a secret.
pub fn is_never_secret(value: &str) -> bool {
    value.is_empty() || is_listed(value, "true false yes no null")
}

/// Whether `word`, after a secret's name, says what is done with that secret or describes it.
pub fn is_about_secret(word: &str) -> bool {
    is_listed(word, ACTIONS) || is_listed(word, DESCRIPTIONS)
}

/// Whether the secret's name `word` is more often an ordinary word.
pub fn is_weak(word: &str) -> bool {
    is_listed(word, WEAK_WORDS)
}
