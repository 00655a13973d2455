use memchr::memmem;

use super::attempt::{Attempt, Mistake};
use super::canonical::Canonical;
use super::inputs::{Asker, Field, Given, Keys};
use super::message::Message;
use super::scheme::{Found, Obstacle, Protocol};
use super::server::{self, Agreement};
use super::{jwt, oauth1, sigv2, sigv4};
use crate::secrets::{Cover, MASK};
use crate::tree::Node;
use crate::tree::layers::JWT;

/// Mistakes are looked for only in a signed text of up to this many bytes.
pub const MAX_TRIED_LENGTH: usize = 32_000;
/// How many of the last parameters are each tried as added later.
const MAX_TRIED_PARAMS: usize = 40;

/// What a secret makes of a signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It gives this signature.
    Matches,
    /// It does so only with these mistakes.
    Explained(Vec<Mistake>),
    /// It does not, nor with any usual mistake.
    Differs,
    /// It does not, and the text is past [`MAX_TRIED_LENGTH`].
    DiffersUntried,
    /// There is no secret yet.
    NeedsSecret,
    /// There is a token, whose secret is missing.
    NeedsTokenSecret,
    /// One of [`Signed::fields`] has no value.
    NeedsField,
    /// It cannot be told.
    Unchecked(Obstacle),
}

/// A signature, with what it is of.
pub struct Signed {
    found: Found,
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
                .find(|&&own| read(own, &mut Asker::new(&Given::new()), Cover::none()).is_some())
            {
                return Some(found);
            }
            level = level.into_iter().flat_map(Node::children).collect();
        }
        None
    }

    /// The signature that `node` has. What `cover` hides is masked, which is only good for showing.
    pub fn of(node: Node, given: &Given, cover: &Cover) -> Option<Self> {
        let mut asker = Asker::new(given);
        let mut found = read(node, &mut asker, cover)?;
        let canonical = found.scheme.canonical(&Attempt::default());
        let length = found.signature.chars().count();
        let right_length = found.scheme.sign("", &Keys::default(), &Attempt::default()).len();
        if length != right_length {
            found.obstacle.get_or_insert(Obstacle::Length(length, right_length));
        }
        Some(Self { found, fields: asker.fields, canonical })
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
    pub fn check(&self, keys: &Keys) -> Verdict {
        let unchecked = self.obstacle().cloned().map(Verdict::Unchecked);
        // The first signature of a stream is an ordinary one.
        if let Some(verdict) =
            unchecked.clone().filter(|_| self.obstacle() != Some(&Obstacle::Streamed))
        {
            return verdict;
        }
        if self.fields.iter().any(|field| field.assumed.is_none() && !field.is_given) {
            return Verdict::NeedsField;
        }
        if keys.secret.trim().is_empty() {
            return unchecked.unwrap_or(Verdict::NeedsSecret);
        }
        // A token secret may be left over from another request.
        let without_token = (!self.found.has_token)
            .then(|| Keys { secret: keys.secret.clone(), ..Keys::default() });
        let mistakes = without_token.iter().chain([keys]).find_map(|keys| self.mistakes(keys));
        match mistakes {
            Some(mut mistakes) => {
                let in_sending = self.found.sending_mistake.clone();
                mistakes.extend(in_sending.filter(|own| !mistakes.contains(own)));
                if mistakes.is_empty() { Verdict::Matches } else { Verdict::Explained(mistakes) }
            }
            None if self.found.has_token && keys.token_secret.trim().is_empty() => {
                Verdict::NeedsTokenSecret
            }
            None if self.is_too_long_to_try() => unchecked.unwrap_or(Verdict::DiffersUntried),
            None => unchecked.unwrap_or(Verdict::Differs),
        }
    }

    fn is_too_long_to_try(&self) -> bool {
        self.canonical.text.len().max(self.found.scheme.length()) > MAX_TRIED_LENGTH
    }

    /// The fewest mistakes with which `keys` give the signature.
    fn mistakes(&self, keys: &Keys) -> Option<Vec<Mistake>> {
        let Found { scheme, signature, .. } = &self.found;
        let fits = |keys: &Keys| self.signature(keys) == *signature;
        let trimmed = Keys {
            secret: keys.secret.trim().into(),
            token_secret: keys.token_secret.trim().into(),
        };
        if fits(keys) {
            return Some(Vec::new());
        }
        if fits(&trimmed) {
            return Some(vec![Mistake::SecretHasSpace]);
        }
        if self.is_too_long_to_try() {
            return None;
        }
        if with_spaces(&trimmed).any(|keys| fits(&keys)) {
            return Some(vec![Mistake::SecretHadSpace]);
        }
        let mut names = scheme.other_params();
        names.dedup();
        let attempts = Attempt::all(
            scheme.own_mistakes(),
            &names[names.len().saturating_sub(MAX_TRIED_PARAMS)..],
        );
        let is_it = |attempt: &Attempt| {
            scheme.sign(&scheme.canonical(attempt).text, &trimmed, attempt) == *signature
        };
        attempts.into_iter().find(is_it).map(|attempt| attempt.mistakes)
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

fn read(node: Node, asker: &mut Asker, cover: &Cover) -> Option<Found> {
    let layer = node.layer()?;
    if *layer == JWT {
        return jwt::read(&cover.text(node));
    }
    let mut marks = sigv4::PREFIXES.into_iter().chain(["AWS", "oauth_signature"]);
    if !(layer.is_link || layer.is_request)
        || !marks.any(|mark| memmem::find(node.text().as_bytes(), mark.as_bytes()).is_some())
    {
        return None;
    }
    let mut message = Message::of(node, cover)?;
    let is_damaged = ["&amp;X-Amz-", "&amp;oauth_", "%252Faws4_request&"]
        .iter()
        .any(|own| message.query.contains(own));
    if is_damaged {
        message.query = message.query.replace("&amp;", "&");
    }
    let found = sigv4::read(&message, asker)
        .or_else(|| oauth1::read(&message, asker))
        .or_else(|| sigv2::read(&message))?;
    Some(if is_damaged { Found { obstacle: Some(Obstacle::Damaged), ..found } } else { found })
}

/// `keys` as they come out of a file, or out of a careless copy.
fn with_spaces(keys: &Keys) -> impl Iterator<Item = Keys> {
    let around =
        [("", "\n"), ("", "\r\n"), ("", "\r"), ("", " "), ("", "\t"), (" ", ""), (" ", " ")];
    around.into_iter().flat_map(move |(before, after)| {
        let [secret, token_secret] =
            [&keys.secret, &keys.token_secret].map(|own| [before, own, after].concat());
        [
            Keys { secret: secret.clone(), ..keys.clone() },
            Keys { token_secret: token_secret.clone(), ..keys.clone() },
            Keys { secret, token_secret },
        ]
    })
}
