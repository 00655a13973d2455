//! The core of Urlens: percent-encoding, link splitting and inspection, with no DOM, no clock and
//! no user-facing wording.
//!
//! Decoding never fails. It returns the best text together with the place of each fault.
//!
//! ```
//! use urlens::codec::{self, Rule};
//! use urlens::percent::Fault;
//!
//! assert_eq!(codec::encode("año nuevo", Rule::Form.into()).text, "a%C3%B1o+nuevo");
//!
//! let decoded = codec::decode("caf%C3%A9%20100%", Rule::Value.into());
//! assert_eq!(decoded.text, "café 100%");
//! assert_eq!(decoded.faults.of(Fault::StrayPercent).unwrap().listed(), [15..16]);
//! ```

pub mod charset;
pub mod code;
pub mod codec;
pub mod compare;
pub mod document;
pub mod edit;
mod escapes;
pub mod export;
pub mod findings;
pub mod json;
pub mod languages;
pub mod link;
pub mod percent;
pub mod query_json;
pub mod records;
pub mod repairs;
pub mod secrets;
pub mod servers;
pub mod signatures;
pub mod text;
pub mod trackers;
pub mod tree;
// The page's own state. It is public only because the page is another crate target.
#[doc(hidden)]
pub mod workbench;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
