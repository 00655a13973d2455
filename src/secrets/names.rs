//! Which names announce a secret.

use crate::text::words;

/// These count as the end of any name, however it is joined: `dbpassword`, `mot_de_passe`.
#[rustfmt::skip]
const PASSWORD_ENDINGS: &[&str] = &[
    "password", "passwd", "pwd", "dbpass", "userpass", "adminpass", "rootpass",
    "passphrase", "passcode", "contraseña", "contrasena", "contrasenya", "passwort", "kennwort",
    "motdepasse", "wachtwoord", "adgangskode", "passord", "lösenord", "losenord", "salasana", "hasło", "haslo",
    "jelszó", "şifre", "пароль", "密码", "密碼", "パスワード", "비밀번호",
];
/// These count only as a whole last word.
#[rustfmt::skip]
const PASSWORD_WORDS: &[&str] = &["pass", "pw", "pswd", "psw", "clave", "senha", "mdp", "parola", "heslo", "sifre"];
/// `password_confirmation` is a password too.
const REPEATS: &[&str] =
    &["confirmation", "confirm", "repeat", "again", "new", "old", "hash", "nueva", "actual"];
/// What makes `pass`, `clave` or `key` something harmless.
#[rustfmt::skip]
const HARMLESS_KINDS: &[&str] = &[
    "boarding", "season", "day", "ski", "palabra", "palabras", "sort", "order", "group", "filter", "search", "partition",
    "row", "primary", "foreign", "cache", "column", "field", "translation", "project", "issue",
];

#[rustfmt::skip]
const SECRET_WORDS: &[&str] = &[
    "key", "keys", "pin", "sig", "sign", "auth", "authorization", "credential", "credentials", "session", "sid", "jwt",
    "otp", "totp", "assertion", "hmac", "mac", "ticket", "verifier", "saml", "bearer", "cookie", "csrf", "xsrf", "sas",
];
/// These also count at the end of a longer word, as in `accesstoken`.
#[rustfmt::skip]
const SECRET_ENDINGS: &[&str] = &[
    "token", "tokens", "secret", "secrets", "secreto", "signature", "apikey", "appkey", "accesskey", "authkey", "secretkey",
    "privatekey", "sessionid", "sessid", "samlrequest", "samlresponse", "authcode",
];
/// What makes a `code` an OAuth code, unlike `zip_code`.
#[rustfmt::skip]
const CODE_KINDS: &[&str] = &["access", "device", "user", "oauth", "oob", "reset", "invite", "verification", "confirmation", "activation"];
/// `token_type` and the like only describe a secret.
#[rustfmt::skip]
const DESCRIPTIONS: &[&str] = &[
    "type", "method", "source", "mode", "mechanism", "name", "version", "algorithm", "format", "provider", "length", "time",
    "date", "timeout", "expires", "expiry", "in", "up", "url", "uri",
];

/// Only this much of a name's end is read. ASP.NET puts a whole path of controls before it.
const LONGEST_NAME: usize = 64;

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether `value` under `name` is a password.
pub fn is_password(name: &str, value: &str) -> bool {
    let name = name.char_indices().nth_back(LONGEST_NAME).map_or(name, |(at, _)| &name[at..]);
    // Every ASCII word for a password has one of these, and most other names have none.
    let may_be_one = name.bytes().any(|byte| !byte.is_ascii() || b"pswvPSWV".contains(&byte));
    if !may_be_one || value.is_empty() || is_among(value, &["true", "false", "null"]) {
        return false;
    }
    let mut joined = name.to_lowercase();
    joined.retain(char::is_alphabetic);
    let joined = REPEATS.iter().find_map(|repeat| joined.strip_suffix(repeat)).unwrap_or(&joined);
    let last = words(name).filter(|word| !is_among(word, REPEATS)).last().unwrap_or_default();
    PASSWORD_ENDINGS.iter().any(|ending| joined.ends_with(ending))
        || (is_among(last, PASSWORD_WORDS)
            && !words(name).any(|word| is_among(word, HARMLESS_KINDS)))
}

/// Whether `value` under `name` is a password, token, key, signature or OAuth code.
pub fn is_secret(name: &str, value: &str) -> bool {
    let has = |list| words(name).any(|word| is_among(word, list));
    let ends_like_secret = |word: &str| {
        let word = word.to_ascii_lowercase();
        SECRET_ENDINGS.iter().any(|ending| word.ends_with(ending))
    };
    let is_description = words(name).last().is_some_and(|last| is_among(last, DESCRIPTIONS));
    let is_code = is_called(name, "code") || (has(&["code"]) && has(CODE_KINDS));
    let is_named = is_code
        || (has(SECRET_WORDS) && !has(HARMLESS_KINDS))
        || words(name).chain([name]).any(ends_like_secret);
    is_password(name, value) || (is_named && !is_description && !value.is_empty())
}

/// Whether `name` is `wanted`, even with the remains of `&amp;` or a shell's backslash on it.
pub fn is_called(name: &str, wanted: &str) -> bool {
    let own = name.rsplit([';', '?']).next().unwrap_or(name);
    own.trim_matches([' ', '\\', '^']).eq_ignore_ascii_case(wanted)
}
