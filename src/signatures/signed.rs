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

/// What a secret makes of a signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SignatureVerdict {
    /// It gives this signature, and nothing that the service checks with that is left unchecked.
    Matches,
    /// It gives this signature, but the service also checks a body, and Urlens could not.
    BodyUnchecked(UncheckedBody),
    /// It gives it only with these mistakes, or the service refuses the request for them.
    Explained(Vec<Mistake>),
    /// It does not, nor with any usual mistake.
    Differs,
    /// It does not, and the text is past [`MAX_TRIED_LENGTH`].
    DiffersUntried,
    /// There is no secret yet.
    NeedsSecret,
    /// There is a token, whose secret is missing.
    NeedsTokenSecret,
    /// One of [`Signed::fields`] has no value, or the body that it stands for is left out.
    NeedsField,
    /// It cannot be told.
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

/// A signature, with what it is of.
pub struct Signed {
    found: FoundSignature,
    guesses: Vec<Given>,
    /// What the text does not hold.
    pub fields: Vec<Field>,
    /// What a server computes from the text.
    pub canonical: Canonical,
}

impl Signed {
    /// The signed request, link or token at or under `node`. An outer one comes first.
    pub fn find(node: Node<'_>) -> Option<Node<'_>> {
        let mut level = vec![node];
        while !level.is_empty() {
            if let Some(&found) = level
                .iter()
                .find(|&&own| read(own, &mut Asker::new(&Given::new()), Masks::none()).is_some())
            {
                return Some(found);
            }
            level = level.into_iter().flat_map(Node::children).collect();
        }
        None
    }

    /// The signature that `node` has. What `cover` hides is masked, which is only good for showing.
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

    /// Its protocol.
    pub fn protocol(&self) -> Protocol {
        self.found.protocol
    }

    /// The name that it gives its algorithm.
    pub fn algorithm(&self) -> &str {
        &self.found.algorithm
    }

    /// What keeps it from being checked in full.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.found.obstacle.as_ref()
    }

    /// SigV4's second text.
    pub fn string_to_sign(&self) -> Option<Canonical> {
        self.found.scheme.string_to_sign(&self.canonical.text)
    }

    /// The signature that a server would compute.
    pub fn signature(&self, keys: &Keys) -> String {
        self.found.scheme.sign(&self.canonical.text, keys, &Attempt::default())
    }

    /// Whether `keys` give its signature, and if not, why.
    pub fn check(&self, keys: &Keys) -> SignatureVerdict {
        self.examine(keys).verdict
    }

    /// The same, with what had to be assumed for it.
    pub fn examine(&self, keys: &Keys) -> CheckResult {
        let plainly = |verdict| CheckResult { verdict, assumed: Given::new() };
        if let Some(obstacle) = self.obstacle() {
            return plainly(SignatureVerdict::Unchecked(obstacle.clone()));
        }
        if self.fields.iter().any(|field| field.assumed.is_none() && !field.is_given) {
            return plainly(SignatureVerdict::NeedsField);
        }
        if keys.secret.trim().is_empty() {
            return plainly(SignatureVerdict::NeedsSecret);
        }
        // A token secret may be left over from another request.
        let without_token = (!self.found.has_token && !keys.token_secret.is_empty())
            .then(|| Keys { secret: keys.secret.clone(), ..Keys::default() });
        let find = |keys| search::find(&self.found, &self.guesses, keys, self.length());
        match without_token.iter().chain([keys]).find_map(find) {
            Some(Fit { guess, mistakes }) => {
                CheckResult { verdict: self.verdict_on_fit(mistakes), assumed: guess.clone() }
            }
            None => plainly(self.verdict_without_fit(keys)),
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

    /// `text` with each hash that `self`, which is masked, has of a mask replaced by a mask.
    pub fn without_false_hashes(&self, text: &str, real: &Self) -> String {
        let texts = |own: &Self| [own.canonical.clone(), own.string_to_sign().unwrap_or_default()];
        let mut text = text.to_owned();
        for (masked, real) in texts(self).iter().zip(texts(real)) {
            if let Some(hash) =
                masked.hash().filter(|&own| Some(own) != real.hash() && !own.is_empty())
            {
                text = text.replace(hash, MASK);
            }
        }
        text
    }

    /// Holds its texts against those in `pasted`: a server's error, or a line from a log.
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
        .any(|own| message.query.contains(own));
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
