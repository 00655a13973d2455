//! A text that is signed, which knows what each of its bytes belongs to.

/// What a stretch of a signed text is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CanonicalPart {
    /// The method.
    Method,
    /// The scheme, host and port.
    Origin,
    /// The path.
    Path,
    /// The parameters as a whole.
    Query,
    /// The parameter with this name.
    Param(String),
    /// The header with this name.
    Header(String),
    /// The list of signed headers.
    SignedHeaders,
    /// The hash of the body.
    PayloadHash,
    /// The algorithm.
    Algorithm,
    /// The time of signing.
    Time,
    /// The day, region and service.
    Scope,
    /// The hash of the canonical request.
    RequestHash,
    /// A token's header and payload.
    Token,
}

/// A canonical request, a string to sign, a base string, or the signed half of a token.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canonical {
    /// The signed text.
    pub text: String,
    /// Each part with its start. A separator belongs to the part before it.
    parts: Vec<(usize, CanonicalPart)>,
}

impl Canonical {
    pub(super) fn push(&mut self, part: CanonicalPart, pieces: &[&str]) {
        self.parts.push((self.text.len(), part));
        self.text.extend(pieces.iter().copied());
    }

    /// Adds the sorted `params`, each encoded once more by `outer`.
    pub(super) fn push_params(
        &mut self,
        params: &[(String, String)],
        outer: &dyn Fn(&str) -> String,
    ) {
        self.push(CanonicalPart::Query, &[]);
        for (index, (name, value)) in params.iter().enumerate() {
            let separator = if index + 1 < params.len() { "&" } else { "" };
            self.push(
                CanonicalPart::Param(name.clone()),
                &[&outer(&[name, "=", value, separator].concat())],
            );
        }
    }

    /// The hash at the end of the text, if it has one.
    pub(super) fn hash(&self) -> Option<&str> {
        let (start, CanonicalPart::PayloadHash | CanonicalPart::RequestHash) = self.parts.last()?
        else {
            return None;
        };
        Some(&self.text[*start..])
    }

    /// The part that has the byte at `offset`.
    pub fn part_at(&self, offset: usize) -> Option<&CanonicalPart> {
        self.parts.iter().rfind(|(start, _)| *start <= offset).map(|(_, part)| part)
    }
}
