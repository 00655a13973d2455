use std::fmt;

use crate::tree::spelling::Unwritable;

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The new text does not fit its place.
    Unwritable(Unwritable),
    /// The tree has no node with this id, or the edit does not apply to that node.
    NoSuchPart,
    /// The base of a new link is no link.
    NoBase,
    /// A recipient of a new mail is no address.
    NoMailAddress,
    /// The number of a new message is no phone number.
    NoPhoneNumber,
    /// The number of a new WhatsApp message has no country code.
    NoCountryCode,
    /// The new text has part of a mask, where the password should be.
    Masked,
    /// The request would no longer be read as meant, since nothing can escape the new text there.
    BreaksRequest,
    /// The text around the change would no longer be read as it was.
    Misread,
    /// The change lies in a chunked body, whose chunks state their own lengths.
    Chunked,
    /// A button found nothing that it could change.
    NothingToChange,
    /// The result would be past the limit of the boxes.
    TooLong,
}

impl From<Unwritable> for EditError {
    fn from(cause: Unwritable) -> Self {
        Self::Unwritable(cause)
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Unwritable(cause) => return cause.fmt(formatter),
            Self::NoSuchPart => "the text has no such part",
            Self::NoBase => "expected a base address that takes parameters",
            Self::NoMailAddress => "expected mail addresses, with commas between them",
            Self::NoPhoneNumber => "expected a phone number",
            Self::NoCountryCode => "expected a phone number with its country code",
            Self::Masked => "a masked password was changed in part",
            Self::BreaksRequest => "the request cannot hold this text in that place",
            Self::Misread => "the text would not be read back as it was meant",
            Self::Chunked => "a chunk of the body would no longer have its stated length",
            Self::NothingToChange => "there is nothing to change",
            Self::TooLong => "the result would be too long",
        })
    }
}

impl std::error::Error for EditError {}
