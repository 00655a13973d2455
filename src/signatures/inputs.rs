//! What a check needs beside the text.

/// The HTTP methods that are tried, the likeliest first.
pub(super) const METHODS: [&str; 7] = ["GET", "PUT", "POST", "HEAD", "DELETE", "PATCH", "OPTIONS"];

/// The secrets that a signature is checked with. The type has no `Debug`, so that nothing can print
/// them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Keys {
    /// AWS's secret access key, OAuth's consumer secret, or a JWT's key.
    pub secret: String,
    /// OAuth's token secret.
    pub token_secret: String,
}

/// Something that is signed, and that a text may not hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SignedInput {
    /// The method.
    Method,
    /// `http` or `https`.
    Scheme,
    /// The value of the header with this name in lower case, which may be `host`.
    Header(String),
    /// The SHA-256 of the body, in hex.
    PayloadHash,
}

impl SignedInput {
    /// The input's stable name, which for a header is the header's name.
    pub fn id(&self) -> &str {
        match self {
            Self::Method => "method",
            Self::Scheme => "scheme",
            Self::Header(name) => name,
            Self::PayloadHash => "payload-hash",
        }
    }
}

/// The values that the user has given for signed inputs.
pub type Given = Vec<(SignedInput, String)>;

/// An input that the text does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The input that is missing.
    pub input: SignedInput,
    /// The value that counts while the user has given none. Without either, nothing can be checked.
    pub assumed: Option<String>,
    /// Whether the user has given a value.
    pub is_given: bool,
}

/// Looks up the inputs that a text lacks among the user's values, and notes each as a [`Field`].
pub(super) struct Asker<'a> {
    given: &'a Given,
    pub fields: Vec<Field>,
    /// Each way to fill in the inputs that have several likely values. The assumed ones come first.
    pub guesses: Vec<Given>,
}

impl<'a> Asker<'a> {
    pub fn new(given: &'a Given) -> Self {
        Self { given, fields: Vec::new(), guesses: vec![Given::new()] }
    }

    pub fn ask(&mut self, input: SignedInput, assumed: Option<String>) -> String {
        let given =
            self.given.iter().find(|(other, value)| *other == input && !value.trim().is_empty());
        let value = given.map(|(_, value)| value.trim().to_owned()).or(assumed.clone());
        self.fields.push(Field { input, assumed, is_given: given.is_some() });
        value.unwrap_or_default()
    }

    /// Asks for `input`, assuming the first of `choices`. Unless the user has given a value, each
    /// choice becomes a guess.
    pub fn ask_among(&mut self, input: SignedInput, choices: &[impl AsRef<str>]) -> String {
        let choices = || choices.iter().map(|choice| choice.as_ref().to_owned());
        let value = self.ask(input.clone(), choices().next());
        if choices().next().is_some() && !self.is_given(&input) {
            let earlier = std::mem::take(&mut self.guesses);
            for choice in choices() {
                let more = [(input.clone(), choice)];
                self.guesses.extend(earlier.iter().map(|guess| [guess, &more[..]].concat()));
            }
        }
        value
    }

    /// Whether the user has answered a question for `input`.
    pub fn is_given(&self, input: &SignedInput) -> bool {
        self.fields.iter().any(|field| field.input == *input && field.is_given)
    }

    pub fn method(&mut self, known: Option<&str>) -> String {
        known
            .map_or_else(|| self.ask_among(SignedInput::Method, &METHODS), str::to_owned)
            .to_uppercase()
    }
}
