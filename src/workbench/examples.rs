use super::input::Input;
use crate::charset::{Charset, Choice};
use crate::codec::{Options, Rule};

/// One input for each thing that the page can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// A link that is already encoded.
    EncodedLink,
    /// Text to encode as one value.
    Value,
    /// A link with Unicode and spaces.
    LinkToMend,
    /// What a form sends.
    FormData,
    /// A link that was encoded twice.
    DoubleEncoded,
    /// Text in Shift_JIS.
    LegacyCharset,
    /// A link behind a mail gateway and a redirect.
    Wrapped,
    /// An OpenID Connect request.
    OAuth,
    /// A presigned S3 link.
    Signed,
    /// A presigned S3 link whose signer, with the secret `demo`, left its brackets raw.
    BadSignature,
    /// A Korean link in EUC-KR.
    UnknownCharset,
    /// A link that was copied from HTML and cut off.
    Damaged,
    /// A line of an access log.
    LogLine,
    /// A browser's "Copy as cURL".
    Curl,
    /// A request with the redirect that answers it.
    Exchange,
    /// A connection string with a password.
    ConnectionString,
    /// Several values.
    Lines,
    /// A value under Whole URL.
    RawAmpersand,
    /// Escapes in text that is being encoded.
    EncodingAgain,
    /// An unencoded URL in a parameter.
    RawNestedUrl,
    /// Base64 with a raw `+`.
    RawBase64,
    /// A mail address with a raw `+`.
    RawPlus,
    /// A stray `%`.
    RawPercent,
}

impl Example {
    /// The guide's usual mistakes.
    pub const MISTAKES: &[Self] = &[
        Self::RawAmpersand,
        Self::EncodingAgain,
        Self::RawNestedUrl,
        Self::RawPlus,
        Self::RawBase64,
        Self::RawPercent,
    ];

    /// The examples that the empty page offers.
    pub const FIRST: &[Self] = &[Self::EncodedLink, Self::Wrapped, Self::Curl, Self::Value];

    /// The examples of the menu, in its order.
    pub const IN_MENU: &[Self] = &[
        Self::EncodedLink,
        Self::Value,
        Self::LinkToMend,
        Self::FormData,
        Self::Wrapped,
        Self::OAuth,
        Self::Signed,
        Self::BadSignature,
        Self::DoubleEncoded,
        Self::LegacyCharset,
        Self::UnknownCharset,
        Self::Damaged,
        Self::LogLine,
        Self::Curl,
        Self::Exchange,
        Self::ConnectionString,
        Self::Lines,
    ];

    pub(super) fn input(self) -> Input {
        let encoded = match self {
            Self::Value => return Input::encoding("año nuevo & C++ (50% off)", Options::default()),
            Self::LinkToMend => {
                return Input::encoding(
                    "https://españa.example/señal de tráfico?q=año nuevo",
                    Rule::Url.into(),
                );
            }
            Self::LegacyCharset => {
                let charset =
                    Charset::for_label("Shift_JIS").map_or(Choice::Automatic, Choice::Fixed);
                return Input::encoding("カメラ 日本", Options { charset, ..Options::default() });
            }
            Self::RawAmpersand => return Input::encoding("Pérez & Hijos", Rule::Url.into()),
            Self::EncodingAgain => {
                return Input::encoding("annual%20report.pdf", Options::default());
            }
            Self::RawNestedUrl => {
                "https://example.com/login?next=https://shop.example/cart?item=7&size=M"
            }
            Self::Curl => {
                "curl 'https://shop.example/api/orders?email=ana+news@example.com&state=eyJ0YWIiOjJ9' \\\n  \
                 -H 'accept: */*' \\\n  -b 'lang=es; cart=%5B7%2C9%5D' \\\n  \
                 --data-raw 'note=caf%C3%A9+con+leche&password=demo-only'"
            }
            Self::Exchange => {
                "GET /shop/cart?item=7 HTTP/1.1\nHost: app.example\nCookie: city=Logro%C3%B1o\n\n\
                 HTTP/1.1 302 Found\nLocation: ../login?next=%2Fshop%2Fcart"
            }
            Self::RawPlus => "https://example.com/reset?email=ana+news@example.com",
            Self::RawBase64 => "https://example.com/verify?sig=ab+/cd+9Zg==",
            Self::RawPercent => "https://example.com/offers?discount=50%&page=2",
            Self::EncodedLink => {
                "https://xn--espaa-rta.example/se%C3%B1al/login?q=a%C3%B1o+nuevo+%28C%2B%2B%29*\
                 &next=https%3A%2F%2Fb.example%2Fcart%3Fitem%3D7%26ref%3Dmail&state=eyJ0YWIiOjJ9"
            }
            Self::FormData => "name=Ana+P%C3%A9rez&note=1+%2B+1+%3D+2&tag=a&tag=b",
            Self::DoubleEncoded => {
                "https://example.com/files/annual%2520report%2520a%25C3%25B1o.pdf"
            }
            Self::Wrapped => {
                "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.google.com%2Furl%3Fq%3D\
                 https%253A%252F%252Fexample.com%252Foffers%253Fitem%253D7%2526utm_source%253Dnews&data=05%7C02%7Cana%40example.com%7C1"
            }
            Self::OAuth => {
                "https://login.example.com/authorize?response_type=code&client_id=shop&scope=openid+email\
                 &redirect_uri=https%3A%2F%2Fshop.example%2Fcallback&state=eyJuZXh0IjoiL3Nlw7FhbCJ9\
                 &code_challenge=demo-only&code_challenge_method=S256&utm_source=newsletter"
            }
            Self::Signed => {
                "https://files.example.com/report.pdf?X-Amz-Algorithm=AWS4-HMAC-SHA256\
                 &X-Amz-Credential=DEMOKEY%2F20260101%2Feu-west-1%2Fs3%2Faws4_request&X-Amz-Date=20260101T233000Z\
                 &X-Amz-Expires=3600&X-Amz-SignedHeaders=host&X-Amz-Signature=demo-only"
            }
            Self::BadSignature => {
                "https://files.example.com/report%20(final).pdf?X-Amz-Algorithm=AWS4-HMAC-SHA256\
                 &X-Amz-Credential=DEMOKEY%2F20260101%2Feu-west-1%2Fs3%2Faws4_request&X-Amz-Date=20260101T233000Z\
                 &X-Amz-Expires=3600&X-Amz-SignedHeaders=host\
                 &X-Amz-Signature=caf5779dd7c8461e2a600321b52561be4aa832f5fca91b30157e01b94071e584"
            }
            Self::UnknownCharset => {
                "https://example.com/search?query=%BC%AD%BF%EF+%B3%AF%BE%BE&page=2"
            }
            Self::Damaged => {
                "https://example.com/offers?city=Logro%C3%83%C2%B1o&amp;price=20%20%E2%82"
            }
            Self::LogLine => {
                "192.0.2.1 - - [01/Jan/2026:09:30:00 +0000] \"GET /find?q=caf%C3%A9%20con%20leche&page=2 HTTP/1.1\" 200 512"
            }
            Self::ConnectionString => {
                "postgres://app:demo%40only@db.example.com:5432/shop?sslmode=require"
            }
            Self::Lines => {
                "caf%C3%A9%20con%20leche\n%E6%97%A5%E6%9C%AC%E8%AA%9E\n100%25%20%F0%9F%94%A5"
            }
        };
        let mut input = Input::default();
        input.open(encoded.into());
        input
    }
}
