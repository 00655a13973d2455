use memchr::memmem;

use super::attempt::{Attempt, Mistake};
use super::canonical::Canonical;
use super::inputs::{Asker, Field, Given, Keys};
use super::jwt;
use super::message::Message;
use super::oauth1;
use super::scheme::{FoundSignature, Obstacle, Protocol, UncheckedBody};
use super::search::{self, Fit, MAX_TRIED_LENGTH};
use super::server::{self, Agreement};
use super::sigv2;
use super::sigv4;
use crate::tree::{Layer, MASK, Masks, Node};

/// The result of checking a signature against a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SignatureVerdict {
    /// The secret gives this signature, and nothing that the service checks with it is left
    /// unchecked.
    Matches,
    /// The secret gives this signature, but the service also checks a body, and Urlens could not.
    BodyUnchecked(UncheckedBody),
    /// The secret gives this signature only with these mistakes, or the service refuses the request
    /// for them.
    Explained(Vec<Mistake>),
    /// The secret does not give this signature, even with any of the usual mistakes.
    Differs,
    /// The secret does not give this signature. No mistakes were tried, since the text is past
    /// [`MAX_TRIED_LENGTH`].
    DiffersUntried,
    /// There is no secret yet.
    NeedsSecret,
    /// There is a token, whose secret is missing.
    NeedsTokenSecret,
    /// One of [`Signed::fields`] has no value, or the body that it stands for is left out.
    NeedsField,
    /// An obstacle keeps the signature from being checked.
    Unchecked(Obstacle),
}

/// A verdict, with the values for which it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckResult {
    /// The verdict.
    pub verdict: SignatureVerdict,
    /// The values that give the signature, for the fields where several were tried.
    pub assumed: Given,
}

/// A signed request, link or token, ready to be checked.
pub struct Signed {
    found: FoundSignature,
    guesses: Vec<Given>,
    /// The signed inputs that the text does not hold.
    pub fields: Vec<Field>,
    /// The canonical text that a server computes from the request, link or token.
    pub canonical: Canonical,
}

impl Signed {
    /// The signed request, link or token at or under `node`. An outer one comes first.
    pub fn find(node: Node<'_>) -> Option<Node<'_>> {
        let mut level = vec![node];
        while !level.is_empty() {
            if let Some(&signed) = level
                .iter()
                .find(|&&node| read(node, &mut Asker::new(&Given::new()), Masks::none()).is_some())
            {
                return Some(signed);
            }
            level = level.into_iter().flat_map(Node::children).collect();
        }
        None
    }

    /// Reads the signature of `node`. What `masks` hide is masked in the signed texts, which are
    /// then only good for showing.
    pub fn of(node: Node, given: &Given, masks: &Masks) -> Option<Self> {
        let mut asker = Asker::new(given);
        let mut found = read(node, &mut asker, masks)?;
        let canonical = found.scheme.canonical(&Attempt::default());
        let length = found.signature.chars().count();
        let right_length = found.scheme.sign("", &Keys::default(), &Attempt::default()).len();
        if length != right_length {
            found.obstacle.get_or_insert(Obstacle::Length(length, right_length));
        }
        Some(Self { found, guesses: asker.guesses, fields: asker.fields, canonical })
    }

    /// The signature's protocol.
    pub fn protocol(&self) -> Protocol {
        self.found.protocol
    }

    /// The algorithm's name, as the text gives it.
    pub fn algorithm(&self) -> &str {
        &self.found.algorithm
    }

    /// What keeps the signature from being checked in full.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.found.obstacle.as_ref()
    }

    /// The string to sign, which only SigV4 derives from its canonical text.
    pub fn string_to_sign(&self) -> Option<Canonical> {
        self.found.scheme.string_to_sign(&self.canonical.text)
    }

    /// The signature that a server would compute.
    pub fn signature(&self, keys: &Keys) -> String {
        self.found.scheme.sign(&self.canonical.text, keys, &Attempt::default())
    }

    /// Whether `keys` give the signature, and if not, why.
    pub fn check(&self, keys: &Keys) -> SignatureVerdict {
        self.examine(keys).verdict
    }

    /// Checks the signature against `keys`, and also reports the values that had to be assumed.
    pub fn examine(&self, keys: &Keys) -> CheckResult {
        let without_assumptions = |verdict| CheckResult { verdict, assumed: Given::new() };
        if let Some(obstacle) = self.obstacle() {
            return without_assumptions(SignatureVerdict::Unchecked(obstacle.clone()));
        }
        if self.fields.iter().any(|field| field.assumed.is_none() && !field.is_given) {
            return without_assumptions(SignatureVerdict::NeedsField);
        }
        if keys.secret.trim().is_empty() {
            return without_assumptions(SignatureVerdict::NeedsSecret);
        }
        // A token secret may be left over from another request.
        let without_token = (!self.found.has_token && !keys.token_secret.is_empty())
            .then(|| Keys { secret: keys.secret.clone(), ..Keys::default() });
        let find = |keys| search::find(&self.found, &self.guesses, keys, self.length());
        match without_token.iter().chain([keys]).find_map(find) {
            Some(Fit { guess, mistakes }) => {
                CheckResult { verdict: self.verdict_on_fit(mistakes), assumed: guess.clone() }
            }
            None => without_assumptions(self.verdict_without_fit(keys)),
        }
    }

    fn verdict_on_fit(&self, mut mistakes: Vec<Mistake>) -> SignatureVerdict {
        for mistake in &self.found.sending_mistakes {
            if !mistakes.contains(mistake) {
                mistakes.push(mistake.clone());
            }
        }
        if !mistakes.is_empty() {
            return SignatureVerdict::Explained(mistakes);
        }
        self.found.unchecked_body.map_or(SignatureVerdict::Matches, SignatureVerdict::BodyUnchecked)
    }

    fn verdict_without_fit(&self, keys: &Keys) -> SignatureVerdict {
        if self.found.has_token && keys.token_secret.trim().is_empty() {
            SignatureVerdict::NeedsTokenSecret
        } else if self.found.assumes_no_body {
            SignatureVerdict::NeedsField
        } else if self.length() > MAX_TRIED_LENGTH {
            SignatureVerdict::DiffersUntried
        } else {
            SignatureVerdict::Differs
        }
    }

    /// How many bytes one attempt goes through.
    fn length(&self) -> usize {
        self.canonical.text.len().max(self.found.scheme.length())
    }

    /// Masks each hash in `text` that is false because it was computed over a mask. `self` is the
    /// masked version of `real`.
    pub fn without_false_hashes(&self, text: &str, real: &Self) -> String {
        let texts =
            |signed: &Self| [signed.canonical.clone(), signed.string_to_sign().unwrap_or_default()];
        let mut text = text.to_owned();
        for (masked, real) in texts(self).iter().zip(texts(real)) {
            if let Some(hash) =
                masked.hash().filter(|&hash| Some(hash) != real.hash() && !hash.is_empty())
            {
                text = text.replace(hash, MASK);
            }
        }
        text
    }

    /// Compares the signed texts with their versions in `pasted`: a server's error, or a line from
    /// a log.
    pub fn compare(&self, pasted: &str) -> Agreement {
        server::compare(self.protocol(), &self.canonical, self.string_to_sign().as_ref(), pasted)
    }
}

fn read(node: Node, asker: &mut Asker, masks: &Masks) -> Option<FoundSignature> {
    let layer = node.layer()?;
    if layer == Layer::Jwt {
        return jwt::read(&masks.text(node));
    }
    let mut marks = sigv4::PREFIXES.into_iter().chain(["AWS", "oauth_signature"]);
    if !(layer.is_link() || layer.is_request())
        || !marks.any(|mark| memmem::find(node.text().as_bytes(), mark.as_bytes()).is_some())
    {
        return None;
    }
    let mut message = Message::of(node, masks)?;
    let is_damaged = ["&amp;X-Amz-", "&amp;oauth_", "%252Faws4_request&"]
        .iter()
        .any(|damage| message.query.contains(damage));
    if is_damaged {
        message.query = message.query.replace("&amp;", "&");
    }
    let found = sigv4::read(&message, asker)
        .or_else(|| oauth1::read(&message, asker))
        .or_else(|| sigv2::read(&message))?;
    Some(if is_damaged {
        FoundSignature { obstacle: Some(Obstacle::Damaged), ..found }
    } else {
        found
    })
}
