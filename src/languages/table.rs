//! The functions, as data.

use super::Language::{CSharp, Dart, Go, Java, JavaScript, Php, Python, Ruby, Rust, Shell, Swift};
use super::decoder::Bytes::{
    self, AsInDart, AsInSwift, Checked, Latin1, LeftEscaped, Raw, RawUntilCutOff, Refused,
    Replaced, ReplacedAsInJava, ReplacedWithPercentU,
};
use super::encoder::Quirk;
use super::{Decoder, Encoder, Function, Language, NIL};
use crate::percent::EncodeSet;
use crate::percent::Plus::{self, Literal, Space};

/// Every encoder, grouped by language.
#[rustfmt::skip]
pub static ENCODERS: &[Encoder] = &[
    encoder(JavaScript, "js.encodeURIComponent", "encodeURIComponent", "encodeURIComponent($)", keeps("-._~!'()*")),
    encoder(JavaScript, "js.encodeURI", "encodeURI", "encodeURI($)", keeps("-._~!'()*#$&+,/:;=?@")),
    encoder(JavaScript, "js.URLSearchParams", "URLSearchParams", "new URLSearchParams({ v: $ }).toString().slice(2)", form("-._*")),
    Encoder { quirk: Some(Quirk::Latin1), ..encoder(JavaScript, "js.escape", "escape", "escape($)", keeps("-._*+/@")) },
    encoder(Python, "python.quote", "quote", "quote($)", keeps("-._~/")),
    encoder(Python, "python.quote_safe_empty", "quote(safe='')", "quote($, safe=\"\")", keeps("-._~")),
    encoder(Python, "python.quote_plus", "quote_plus", "quote_plus($)", form("-._~")),
    encoder(Php, "php.rawurlencode", "rawurlencode", "rawurlencode($)", keeps("-._~")),
    encoder(Php, "php.urlencode", "urlencode", "urlencode($)", form("-._")),
    encoder(Java, "java.URLEncoder", "URLEncoder.encode", "URLEncoder.encode($, java.nio.charset.StandardCharsets.UTF_8)", form("-._*")),
    encoder(Go, "go.PathEscape", "url.PathEscape", "url.PathEscape($)", keeps("-._~$&+:=@")),
    encoder(Go, "go.QueryEscape", "url.QueryEscape", "url.QueryEscape($)", form("-._~")),
    encoder(CSharp, "csharp.Uri.EscapeDataString", "Uri.EscapeDataString", "Uri.EscapeDataString($)", keeps("-._~")),
    encoder(CSharp, "csharp.WebUtility.UrlEncode", "WebUtility.UrlEncode", "Net.WebUtility.UrlEncode($)", form("-._!()*")),
    encoder(CSharp, "csharp.HttpUtility.UrlEncode", "HttpUtility.UrlEncode", "Web.HttpUtility.UrlEncode($)", form("-._!()*").in_lower_case()),
    encoder(Ruby, "ruby.ERB.url_encode", "ERB::Util.url_encode", "ERB::Util.url_encode($)", keeps("-._~")),
    encoder(Ruby, "ruby.CGI.escape", "CGI.escape", "CGI.escape($)", form("-._~")),
    encoder(Ruby, "ruby.URI.encode_www_form_component", "URI.encode_www_form_component", "URI.encode_www_form_component($)", form("-._*")),
    encoder(Swift, "swift.urlQueryAllowed", ".urlQueryAllowed", "print($.addingPercentEncoding(withAllowedCharacters: .urlQueryAllowed)!)", keeps("-._~!$&'()*+,/:;=?@")),
    Encoder { quirk: Some(Quirk::FirstColons), ..encoder(Swift, "swift.urlPathAllowed", ".urlPathAllowed", "print($.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)!)", keeps("-._~!$&'()*+,/:=@")) },
    encoder(Swift, "swift.URLComponents", "URLComponents", "var url = URLComponents(); url.queryItems = [URLQueryItem(name: \"v\", value: $)]; print(url.percentEncodedQueryItems![0].value!)", keeps("-._~!$'()*+,/:;?@")),
    encoder(Dart, "dart.encodeComponent", "Uri.encodeComponent", "Uri.encodeComponent($)", keeps("-._~!'()*")),
    encoder(Dart, "dart.encodeQueryComponent", "Uri.encodeQueryComponent", "Uri.encodeQueryComponent($)", form("-._~")),
    encoder(Dart, "dart.encodeFull", "Uri.encodeFull", "Uri.encodeFull($)", keeps("-._~!'()*#$&+,/:;=?@")),
    encoder(Rust, "rust.form_urlencoded", "form_urlencoded", "form_urlencoded::byte_serialize($.as_bytes()).collect::<String>()", form("-._*")),
    encoder(Rust, "rust.urlencoding", "urlencoding", "urlencoding::encode($)", keeps("-._~")),
    encoder(Shell, "shell.curl", "curl --data-urlencode", "$ | curl -sG --data-urlencode @- -w '%{url.query}\\n' file:///dev/null", form("-._~")),
    encoder(Shell, "shell.jq", "jq @uri", "$ | jq -Rsr @uri", keeps("-._~")),
];

/// Every decoder, grouped by language.
#[rustfmt::skip]
pub static DECODERS: &[Decoder] = &[
    decoder(JavaScript, "js.decodeURIComponent", "decodeURIComponent", "decodeURIComponent($)", Literal, Checked("")).raising("URIError"),
    decoder(JavaScript, "js.decodeURI", "decodeURI", "decodeURI($)", Literal, Checked("#$&+,/:;=?@")).raising("URIError"),
    decoder(JavaScript, "js.URLSearchParams", "URLSearchParams", "new URLSearchParams(\"v=\" + $.replaceAll(\"&\", \"%26\")).get(\"v\")", Space, Replaced),
    decoder(JavaScript, "js.unescape", "unescape", "unescape($)", Literal, Latin1),
    decoder(Python, "python.unquote", "unquote", "unquote($)", Literal, Replaced),
    decoder(Python, "python.unquote_plus", "unquote_plus", "unquote_plus($)", Space, Replaced),
    decoder(Php, "php.rawurldecode", "rawurldecode", "rawurldecode($)", Literal, Raw),
    decoder(Php, "php.urldecode", "urldecode", "urldecode($)", Space, Raw),
    decoder(Java, "java.URLDecoder", "URLDecoder.decode", "URLDecoder.decode($, java.nio.charset.StandardCharsets.UTF_8)", Space, ReplacedAsInJava).raising("IllegalArgumentException"),
    decoder(Go, "go.PathUnescape", "url.PathUnescape", "url.PathUnescape($)", Literal, Raw).raising("url.EscapeError"),
    decoder(Go, "go.QueryUnescape", "url.QueryUnescape", "url.QueryUnescape($)", Space, Raw).raising("url.EscapeError"),
    decoder(CSharp, "csharp.Uri.UnescapeDataString", "Uri.UnescapeDataString", "Uri.UnescapeDataString($)", Literal, LeftEscaped),
    decoder(CSharp, "csharp.WebUtility.UrlDecode", "WebUtility.UrlDecode", "Net.WebUtility.UrlDecode($)", Space, Replaced),
    decoder(CSharp, "csharp.HttpUtility.UrlDecode", "HttpUtility.UrlDecode", "Web.HttpUtility.UrlDecode($)", Space, ReplacedWithPercentU),
    decoder(Ruby, "ruby.CGI.unescape", "CGI.unescape", "CGI.unescape($)", Space, RawUntilCutOff),
    decoder(Ruby, "ruby.URI.decode_www_form_component", "URI.decode_www_form_component", "URI.decode_www_form_component($)", Space, Raw).raising("ArgumentError"),
    decoder(Swift, "swift.removingPercentEncoding", "removingPercentEncoding", "print($.removingPercentEncoding ?? \"nil\")", Literal, AsInSwift).raising(NIL),
    decoder(Dart, "dart.decodeComponent", "Uri.decodeComponent", "Uri.decodeComponent($)", Literal, AsInDart).raising("ArgumentError"),
    decoder(Dart, "dart.decodeQueryComponent", "Uri.decodeQueryComponent", "Uri.decodeQueryComponent($)", Space, AsInDart).raising("ArgumentError"),
    decoder(Rust, "rust.form_urlencoded", "form_urlencoded", "form_urlencoded::parse(format!(\"v={}\", $.replace('&', \"%26\")).as_bytes()).next().unwrap().1", Space, Replaced),
    decoder(Rust, "rust.urlencoding", "urlencoding", "urlencoding::decode($).unwrap()", Literal, Refused("FromUtf8Error")),
    decoder(Shell, "shell.jq", "jq @urid", "$ | jq -Rsr @urid", Literal, Refused(JQ_ERROR)).raising(JQ_ERROR),
];

const JQ_ERROR: Text = "not a valid uri encoding";

type Text = &'static str;

const fn encoder(language: Language, id: Text, name: Text, call: Text, set: EncodeSet) -> Encoder {
    Encoder { function: Function { id, language, name, call }, set, quirk: None }
}

const fn decoder(
    language: Language,
    id: Text,
    name: Text,
    call: Text,
    plus: Plus,
    bytes: Bytes,
) -> Decoder {
    Decoder { function: Function { id, language, name, call }, plus, stray_error: None, bytes }
}

impl Decoder {
    const fn raising(self, error: Text) -> Self {
        Self { stray_error: Some(error), ..self }
    }
}

const fn keeps(symbols: &str) -> EncodeSet {
    EncodeSet::keeping(symbols)
}

const fn form(symbols: &str) -> EncodeSet {
    keeps(symbols).with_space_as_plus()
}
