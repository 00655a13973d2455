/// The format that a node's text is in, which gave the node its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The lines of a text. All the lines of one request count as one.
    Lines,
    /// Words with links among them.
    Prose,
    /// A curl command.
    Curl,
    /// A call of JavaScript's `fetch`.
    Fetch,
    /// A PowerShell command that makes a request, with its session.
    PowerShell,
    /// An HTTP message, or headers alone.
    Http,
    /// A line of an access log.
    Log,
    /// The value of a `Cookie` or `Set-Cookie` header, pasted without that name.
    CookieList,
    /// An OAuth 1.0 base string.
    BaseString,
    /// A link.
    Url,
    /// A `data:` URL that holds text.
    DataUrl,
    /// A query string.
    Query,
    /// A form body, or a query that stands apart from its link.
    Form,
    /// A decoded route of AWS's console.
    Route,
    /// Text with only the shape of a link, such as `/a` or `name=value`.
    LinkShape,
    /// A `multipart/form-data` body.
    Multipart,
    /// A body with a form on each line.
    Forms,
    /// The cookies of a header.
    Cookies,
    /// curl's `user:password`.
    Credentials,
    /// The credentials of `Authorization: Basic`.
    Basic,
    /// The `name=value` pairs of `Authorization`, `Content-Disposition` or `Link`.
    Attributes,
    /// The `name=value` pairs of a connection string.
    Properties,
    /// The fragment of an Android `intent:` link.
    Intent,
    /// A fragment of AWS's console, which has `$` for `%`.
    CloudWatch,
    /// A JSON object or array that is not empty.
    Json,
    /// Rison, in which Kibana keeps its state.
    Rison,
    /// JSURL.
    Jsurl,
    /// A JSON Web Token, signed or encrypted.
    Jwt,
    /// A SAML message.
    Saml,
    /// Text in Base64 or base64url.
    Base64,
    /// A Unix time, which has no children.
    Time,
    /// A URL that was encoded once more than its place calls for.
    EscapedUrl,
    /// Any other text that still has percent-escapes.
    Escaped,
}

impl Layer {
    /// The stable name. Layers that users know as one format share it.
    pub fn id(self) -> &'static str {
        self.id_and_name().0
    }

    /// The name to display. A layer without one is opened only for the passes, and gets no tag.
    pub fn name(self) -> Option<&'static str> {
        self.id_and_name().1
    }

    /// Whether a node in this layer has a [`Url`](super::Url) view.
    pub fn is_link(self) -> bool {
        matches!(
            self,
            Self::Url | Self::DataUrl | Self::Query | Self::Form | Self::Route | Self::LinkShape
        )
    }

    /// Whether a node in this layer has a [`Request`](super::Request) view.
    pub fn is_request(self) -> bool {
        matches!(
            self,
            Self::Curl
                | Self::Fetch
                | Self::PowerShell
                | Self::Http
                | Self::Log
                | Self::CookieList
                | Self::BaseString
        )
    }

    /// Whether a signature covers what the layer holds.
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Jwt | Self::Saml)
    }

    fn id_and_name(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Lines => ("lines", None),
            Self::Prose => ("prose", None),
            Self::Curl => ("curl", Some("curl")),
            Self::Fetch => ("fetch", Some("fetch")),
            Self::PowerShell => ("powershell", Some("PowerShell")),
            Self::Http => ("http", Some("HTTP")),
            Self::Log => ("log", Some("log")),
            Self::BaseString => ("oauth1", Some("OAuth 1.0")),
            Self::Url | Self::DataUrl | Self::EscapedUrl => ("url", Some("URL")),
            Self::Query => ("query", Some("query")),
            Self::Form => ("form", Some("form")),
            Self::Forms => ("forms", Some("forms")),
            Self::Route => ("route", Some("route")),
            Self::LinkShape => ("link-shape", None),
            Self::Multipart => ("multipart", Some("multipart")),
            Self::Cookies | Self::CookieList => ("cookies", Some("cookies")),
            Self::Credentials => ("credentials", None),
            Self::Basic => ("basic", Some("Basic")),
            Self::Attributes => ("attributes", Some("attributes")),
            Self::Properties => ("properties", Some("properties")),
            Self::Intent => ("intent", Some("Android intent")),
            Self::CloudWatch => ("cloudwatch", Some("CloudWatch")),
            Self::Json => ("json", Some("JSON")),
            Self::Rison => ("rison", Some("Rison")),
            Self::Jsurl => ("jsurl", Some("JSURL")),
            Self::Jwt => ("jwt", Some("JWT")),
            Self::Saml => ("saml", Some("SAML")),
            Self::Base64 => ("base64", Some("Base64")),
            Self::Time => ("time", Some("time")),
            Self::Escaped => ("escaped", None),
        }
    }
}
