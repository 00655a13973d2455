use crate::text::{is_listed, words};

const WORDS: &str = "key keys pass pw pwd passcode passphrase pin sig sign auth authorization credential credentials \
    session sid jwt otp totp assertion hmac mac ticket verifier saml bearer cookie csrf xsrf sas";
/// These also count at the end of a longer word, as in `accesstoken`.
const ENDINGS: &str = "token tokens secret secrets password passwd signature apikey appkey accesskey authkey secretkey \
    privatekey sessionid sessid samlrequest samlresponse authcode";
/// What makes a `code` an OAuth code, unlike `zip_code`.
const CODES: &str =
    "access device user oauth oob reset invite verification confirmation activation";
/// `token_type` and the like only describe a secret.
const DESCRIPTIONS: &str = "type method";

/// Whether a value under `name` is a token, key, signature, password or OAuth code.
pub(super) fn is_secret_name(name: &str) -> bool {
    let ends_like_secret = |word: &str| {
        let word = word.to_ascii_lowercase();
        ENDINGS.split(' ').any(|ending| word.ends_with(ending))
    };
    let has = |list| words(name).any(|word| is_listed(word, list));
    let is_code = is_called(name, "code") || (has("code") && has(CODES));
    let is_description = words(name).last().is_some_and(|last| is_listed(last, DESCRIPTIONS));
    !is_description
        && (is_code
            || has(WORDS)
            || words(name).any(ends_like_secret)
            || ends_like_secret(name)
            || is_listed(name, WORDS))
}

/// Whether `name` is `wanted`, even with the remains of `&amp;` or a shell's backslash on it.
pub(super) fn is_called(name: &str, wanted: &str) -> bool {
    let own = name.rsplit([';', '?']).next().unwrap_or(name);
    own.trim_matches([' ', '\\', '^']).eq_ignore_ascii_case(wanted)
}
