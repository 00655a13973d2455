//! What AWS SigV4, OAuth 1.0 and a JWT sign, whether a secret gives their signature, and which usual
//! mistake would have. AWS SigV2 is only recognised. Expiry and rights are not checked.
//!
//! ```
//! use urlens::tree::Masks;
//! use urlens::signatures::{Given, Keys, Mistake, Signed, SignatureVerdict};
//! use urlens::tree::Tree;
//!
//! let token = "eyJhbGciOiJIUzI1NiJ9.e30.jFh6UQKbRC13UJB-_z7YrrkFdlzTbvU8mvP2XvF0I1M";
//! let tree = Tree::parse(token, Default::default());
//! let signed = Signed::of(Signed::find(tree.root()).unwrap(), &Given::new(), Masks::none()).unwrap();
//! let check = |secret: &str| signed.check(&Keys { secret: secret.into(), ..Keys::default() });
//! assert_eq!(check("demo"), SignatureVerdict::Explained(vec![Mistake::SecretHadSpace]));
//! assert_eq!(check("other"), SignatureVerdict::Differs);
//! ```

mod attempt;
mod body;
mod canonical;
mod inputs;
mod jwt;
mod mac;
mod message;
mod oauth1;
mod payload;
mod refusals;
mod scheme;
mod search;
mod server;
mod session_token;
mod signed;
mod sigv2;
mod sigv4;

pub use attempt::Mistake;
pub use canonical::{Canonical, CanonicalPart};
pub use inputs::{Field, Given, Keys, SignedInput};
pub use scheme::{Obstacle, Protocol, UncheckedBody};
pub use search::MAX_TRIED_LENGTH;
pub use server::{Agreement, ServerDifference};
pub use signed::{CheckResult, SignatureVerdict, Signed};
