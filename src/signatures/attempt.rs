//! One guess at how a signer worked: correctly, or with some of the usual mistakes.

use super::inputs::{Given, METHODS, SignedInput};
use crate::percent::{Plus, decode_bytes, sets};
use crate::text::sort_by_text;

/// What a signer did that the server does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The signer signed this method.
    Method(&'static str),
    /// The signer signed this scheme.
    Scheme(&'static str),
    /// The signer signed the path's decoded text, or the path was encoded again afterwards.
    PathNotEncoded,
    /// The signer encoded the path once, where the service does so twice.
    PathEncodedOnce,
    /// The signer encoded the path twice, where S3 does so once.
    PathEncodedTwice,
    /// The signer resolved `..` and `//`, which S3 keeps.
    PathNormalised,
    /// The signer kept `..` and `//`, which the service resolves.
    PathNotNormalised,
    /// The signer wrote a space as `+`.
    SpaceAsPlus,
    /// The signer meant a plus, but sent a raw `+`, which the server reads as a space.
    PlusSentRaw,
    /// The signer did not escape these characters, which are among `!'()*`.
    LeftRaw(&'static str),
    /// The signer escaped `~`.
    TildeEscaped,
    /// The signer did not sign these parameters.
    ParamsAdded(Vec<String>),
    /// The signer did not sign the form body.
    FormLeftOut,
    /// The body does not have the hash that was signed.
    BodyChanged,
    /// The body does not have the length that its `Content-Length` gives.
    BodyLength,
    /// The signer did not sign these headers, which the service refuses unless they are signed.
    HeadersNotSigned(Vec<String>),
    /// The signer did not send `x-amz-content-sha256`, which S3 asks for.
    PayloadHashNotSent,
    /// The day in the credential is not that of the request's time.
    OtherDay,
    /// A presigned link was sent with an `Authorization` header too.
    AuthorizedTwice,
    /// The session token was encoded once too often, in what was sent or in what was signed.
    TokenEncodedTwice,
    /// The signer signed the session token, which AWS IoT takes as added after signing.
    TokenSigned,
    /// The signature itself was encoded twice.
    SignatureEncodedTwice,
    /// The signer's secret had a space or a line break around it.
    SecretHadSpace,
    /// The secret that is being checked has white space around it, and the signer's had none.
    SecretHasSpace,
    /// The signer's key was the secret decoded from Base64.
    SecretIsBase64,
}

/// The two encoders of a signer, which may be different ones.
#[derive(Clone, Copy, PartialEq)]
pub enum SignerEncoder {
    /// The encoder of parameter names and values.
    Params,
    /// The encoder of the path, or of the pieces of a base string.
    Outer,
}

#[derive(Clone, Default)]
pub struct Attempt {
    pub mistakes: Vec<Mistake>,
    /// The values assumed for the inputs that neither the text nor the user gives.
    pub guess: Given,
    /// The encoder that the mistakes do not affect.
    correct_encoder: Option<SignerEncoder>,
}

impl Attempt {
    /// An attempt without a mistake.
    pub fn correct(guess: &Given) -> Self {
        Self { guess: guess.clone(), ..Self::default() }
    }

    /// The attempts with one mistake and then those with two, so that the first that fits has no
    /// needless mistake. `special` are the protocol's mistakes, and `names` the parameters that
    /// could have been added.
    pub fn all(guess: &Given, special: &[Mistake], names: &[String]) -> Vec<Self> {
        let of =
            |mistakes, correct_encoder| Self { mistakes, guess: guess.clone(), correct_encoder };
        let in_text = [
            Mistake::SpaceAsPlus,
            Mistake::PlusSentRaw,
            Mistake::LeftRaw("!'()*"),
            Mistake::LeftRaw("*"),
            Mistake::TildeEscaped,
        ];
        let spellings = [&in_text, special].concat();
        let in_either_encoder = |mistakes: Vec<_>| {
            [None, Some(SignerEncoder::Outer), Some(SignerEncoder::Params)]
                .map(|correct_encoder| of(mistakes.clone(), correct_encoder))
        };
        let mut all: Vec<_> = METHODS.map(|method| of(vec![Mistake::Method(method)], None)).into();
        all.extend(spellings.iter().flat_map(|mistake| in_either_encoder(vec![mistake.clone()])));
        let added = |names: &[String]| of(vec![Mistake::ParamsAdded(names.to_vec())], None);
        all.extend(names.chunks(1).map(added));
        all.extend((0..names.len().saturating_sub(1)).rev().map(|first| added(&names[first..])));
        for (index, first) in spellings.iter().enumerate() {
            all.extend(
                spellings[index + 1..]
                    .iter()
                    .flat_map(|second| in_either_encoder(vec![first.clone(), second.clone()])),
            );
        }
        all.retain(|attempt| !attempt.contradicts_guess());
        all
    }

    /// Whether a mistake concerns an input that is only guessed. Another value for such an input is
    /// another guess, and never a mistake.
    fn contradicts_guess(&self) -> bool {
        self.mistakes.iter().any(|mistake| match mistake {
            Mistake::Method(_) => self.guessed(SignedInput::Method).is_some(),
            Mistake::Scheme(_) => self.guessed(SignedInput::Scheme).is_some(),
            _ => false,
        })
    }

    pub fn guessed(&self, input: SignedInput) -> Option<&str> {
        self.guess.iter().find(|(guessed, _)| *guessed == input).map(|(_, value)| &**value)
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    pub fn method<'a>(&'a self, correct: &'a str) -> &'a str {
        let mistaken = METHODS.into_iter().find(|&method| self.has(Mistake::Method(method)));
        mistaken.or(self.guessed(SignedInput::Method)).unwrap_or(correct)
    }

    pub fn signs(&self, name: &str) -> bool {
        !self.mistakes.iter().any(|mistake| match mistake {
            Mistake::ParamsAdded(names) => names.iter().any(|added| added == name),
            _ => false,
        })
    }

    /// The `raw` text of a link, decoded and then encoded as `encoder` does.
    pub fn respell(&self, raw: &str, plus: Plus, encoder: SignerEncoder) -> String {
        let is_plus_meant = self.has(Mistake::PlusSentRaw) && self.correct_encoder != Some(encoder);
        self.encode(&decode_bytes(raw, if is_plus_meant { Plus::Literal } else { plus }), encoder)
    }

    pub fn encode(&self, bytes: &[u8], encoder: SignerEncoder) -> String {
        self.misspelled(sets::STRICT.encode(bytes), encoder)
    }

    /// Rewrites the correctly `encoded` text as `encoder` would have written it.
    pub fn misspelled(&self, mut encoded: String, encoder: SignerEncoder) -> String {
        for mistake in self.mistakes.iter().filter(|_| self.correct_encoder != Some(encoder)) {
            match mistake {
                Mistake::SpaceAsPlus => encoded = encoded.replace("%20", "+"),
                Mistake::TildeEscaped => encoded = encoded.replace('~', "%7E"),
                Mistake::LeftRaw(marks) => {
                    for mark in marks.chars().map(String::from) {
                        encoded = encoded.replace(&sets::STRICT.encode(&mark), &mark);
                    }
                }
                _ => {}
            }
        }
        encoded
    }

    /// The parameters of `raw` that this attempt signs, encoded and sorted.
    pub fn params(&self, raw: &[(String, String)]) -> Vec<(String, String)> {
        let respell = |raw: &str| self.respell(raw, Plus::Space, SignerEncoder::Params);
        let signed = raw.iter().filter(|(name, _)| self.signs(name));
        let mut params: Vec<_> =
            signed.map(|(name, value)| (respell(name), respell(value))).collect();
        sort_by_text(&mut params, |(_, value)| value.as_bytes());
        sort_by_text(&mut params, |(name, _)| name.as_bytes());
        params
    }
}
