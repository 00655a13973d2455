use crate::text::{is_listed, strip_prefix_ignore_case};

/// Schemes that are followed by no `//`.
const WITHOUT_SLASHES: &str = "about bitcoin blob callto cid data ethereum facetime geo im intent \
    jar javascript jdbc magnet mailto mid sip sips skype sms smsto spotify stun stuns tel turn \
    turns urn view-source xmpp";

/// Schemes that wrap another: `jdbc:postgresql://`.
const PREFIXES: &str = "jdbc r2dbc";

/// The schemes that share one way of being split and encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The schemes http and https.
    Web,
    /// The schemes ws, wss and ftp.
    OtherSpecial,
    /// The `file` scheme.
    File,
    /// The `mailto` scheme.
    Mailto,
    /// The `data` scheme.
    Data,
    /// Any scheme for which browsers have no rules.
    Other,
}

impl Family {
    fn of(scheme: &str) -> Self {
        let families = [
            ("https", Self::Web),
            ("http", Self::Web),
            ("wss", Self::OtherSpecial),
            ("ws", Self::OtherSpecial),
            ("ftp", Self::OtherSpecial),
            ("file", Self::File),
            ("mailto", Self::Mailto),
            ("data", Self::Data),
        ];
        let letters =
            scheme.bytes().filter(|&byte| byte != b'\t').map(|byte| byte.to_ascii_lowercase());
        let entry = families.into_iter().find(|(name, _)| name.bytes().eq(letters.clone()));
        entry.map_or(Self::Other, |(_, family)| family)
    }

    /// Whether the URL Standard calls the scheme special: `\` is a slash, and the host a domain.
    pub fn is_special(self) -> bool {
        matches!(self, Self::Web | Self::OtherSpecial | Self::File)
    }

    /// Whether the path is content, in which `/` and `+` are only characters.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Mailto | Self::Data)
    }

    pub(super) fn separates_segments(self, character: char) -> bool {
        (character == '/' && !self.is_opaque()) || (character == '\\' && self.is_special())
    }
}

/// The scheme that starts `text`, its family, and what follows its colon.
pub(super) fn split_scheme(text: &str) -> Option<(&str, Family, &str)> {
    // Browsers skip tabs anywhere, so a tab must not hide the host that they would contact.
    let in_scheme = |character: char| {
        character.is_ascii_alphanumeric() || matches!(character, '+' | '-' | '.' | '\t')
    };
    let (scheme, rest) = text.split_at(text.find(|character| !in_scheme(character))?);
    let rest = rest.strip_prefix(':')?;
    if !scheme.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return None;
    }
    if is_listed(scheme, PREFIXES)
        && let Some((whole, _)) = text.split_once("://")
        && whole.chars().all(|character| in_scheme(character) || character == ':')
    {
        return Some((whole, Family::Other, &text[whole.len() + 1..]));
    }
    let family = Family::of(scheme);
    let continues_as_prose = || {
        rest.is_empty()
            || ["%20", "%2F", " "]
                .iter()
                .any(|start| strip_prefix_ignore_case(rest, start).is_some())
    };
    let is_link = match family {
        Family::Other if scheme.contains('\t') => false,
        _ if rest.starts_with("//") => true,
        _ if continues_as_prose() => false,
        Family::Data => rest.contains(','),
        // Mobile apps register schemes such as `com.example.app:/callback`.
        Family::Other if rest.starts_with('/') && scheme.contains('.') => true,
        Family::Other => is_listed(scheme, WITHOUT_SLASHES),
        _ => true,
    };
    is_link.then_some((scheme, family, rest))
}
