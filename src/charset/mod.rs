//! Text to escapes and back, in any charset of the Encoding Standard.

mod declared;
mod detect;
mod encode;
mod reading;
mod units;
mod utf8;

use encoding_rs::Encoding;

pub(crate) use declared::FORM_TYPE;
pub use declared::declared_charset;
pub(crate) use detect::{Hint, bits_per_letter, is_rare};
pub use reading::{Choice, Reading, likeliest_charsets, possible_charsets, values};
pub(crate) use reading::{
    decode_detecting, has_non_ascii_escape, is_binary, is_improbable_utf8, is_valid_utf8,
};
pub use units::Unit;

/// An encoding that a form can be sent in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset(&'static Encoding);

impl Charset {
    /// The charset of today's web.
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    /// The names of all charsets: the four that users meet most, then the rest by family.
    const NAMES: &str = "UTF-8 windows-1252 EUC-KR Shift_JIS \
        Big5 EUC-JP GBK gb18030 IBM866 ISO-2022-JP ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-5 \
        ISO-8859-6 ISO-8859-7 ISO-8859-8 ISO-8859-8-I ISO-8859-10 ISO-8859-13 ISO-8859-14 \
        ISO-8859-15 ISO-8859-16 KOI8-R KOI8-U macintosh windows-874 windows-1250 windows-1251 \
        windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 \
        x-mac-cyrillic x-user-defined";

    /// Every charset, in the order of a menu.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.split(' ').filter_map(Self::for_label)
    }

    /// The charset that `label` names. UTF-16 gives UTF-8, as it does for a form.
    ///
    /// ```
    /// use urlens::charset::Charset;
    /// assert_eq!(Charset::for_label("Latin1").unwrap().name(), "windows-1252");
    /// ```
    pub fn for_label(label: &str) -> Option<Self> {
        Encoding::for_label_no_replacement(label.as_bytes())
            .map(|encoding| Self(encoding.output_encoding()))
    }

    /// The charset's name in the Encoding Standard.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}
