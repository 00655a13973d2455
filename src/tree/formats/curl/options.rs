//! The options of curl that take a value, as `curl --help all` lists them. `./x record` notes that
//! list, and a test holds this one to it.

/// The options whose values make up a body, or with `-G` a query.
pub(super) const DATA_OPTIONS: [&str; 6] =
    ["--data", "--data-ascii", "--data-binary", "--data-raw", "--data-urlencode", "--json"];

#[rustfmt::skip]
const WITH_VALUE: &[&str] = &[
    "--abstract-unix-socket", "--alt-svc", "--aws-sigv4", "--cacert", "--capath", "--cert",
    "--cert-type", "--ciphers", "--config", "--connect-timeout", "--connect-to", "--continue-at",
    "--cookie", "--cookie-jar", "--create-file-mode", "--crlfile", "--curves", "--data",
    "--data-ascii", "--data-binary", "--data-raw", "--data-urlencode", "--delegation",
    "--dns-interface", "--dns-ipv4-addr", "--dns-ipv6-addr", "--dns-servers", "--doh-url",
    "--dump-header", "--ech", "--egd-file", "--engine", "--etag-compare", "--etag-save",
    "--expect100-timeout", "--form", "--form-string", "--ftp-account", "--ftp-alternative-to-user",
    "--ftp-method", "--ftp-port", "--ftp-ssl-ccc-mode", "--happy-eyeballs-timeout-ms",
    "--haproxy-clientip", "--header", "--hostpubmd5", "--hostpubsha256", "--hsts", "--interface",
    "--ip-tos", "--ipfs-gateway", "--json", "--keepalive-cnt", "--keepalive-time", "--key",
    "--key-type", "--knownhosts", "--krb", "--libcurl", "--limit-rate", "--local-port",
    "--login-options", "--mail-auth", "--mail-from", "--mail-rcpt", "--max-filesize",
    "--max-redirs", "--max-time", "--netrc-file", "--noproxy", "--oauth2-bearer", "--output",
    "--output-dir", "--parallel-max", "--parallel-max-host", "--pass", "--pinnedpubkey",
    "--preproxy", "--proto", "--proto-default", "--proto-redir", "--proxy", "--proxy-cacert",
    "--proxy-capath", "--proxy-cert", "--proxy-cert-type", "--proxy-ciphers", "--proxy-crlfile",
    "--proxy-header", "--proxy-key", "--proxy-key-type", "--proxy-pass", "--proxy-pinnedpubkey",
    "--proxy-service-name", "--proxy-tls13-ciphers", "--proxy-tlsauthtype", "--proxy-tlspassword",
    "--proxy-tlsuser", "--proxy-user", "--proxy1.0", "--pubkey", "--quote", "--random-file",
    "--range", "--rate", "--referer", "--request", "--request-target", "--resolve", "--retry",
    "--retry-delay", "--retry-max-time", "--sasl-authzid", "--service-name", "--sigalgs",
    "--socks4", "--socks4a", "--socks5", "--socks5-gssapi-service", "--socks5-hostname",
    "--speed-limit", "--speed-time", "--ssl-sessions", "--stderr", "--telnet-option",
    "--tftp-blksize", "--time-cond", "--tls-max", "--tls13-ciphers", "--tlsauthtype",
    "--tlspassword", "--tlsuser", "--trace", "--trace-ascii", "--trace-config", "--unix-socket",
    "--upload-file", "--upload-flags", "--url", "--url-query", "--user", "--user-agent",
    "--variable", "--vlan-priority", "--write-out",
];

#[rustfmt::skip]
const LETTERS_WITH_VALUE: &[(char, &str)] = &[
    ('E', "--cert"), ('K', "--config"), ('C', "--continue-at"), ('b', "--cookie"),
    ('c', "--cookie-jar"), ('d', "--data"), ('D', "--dump-header"), ('F', "--form"),
    ('P', "--ftp-port"), ('H', "--header"), ('m', "--max-time"), ('o', "--output"),
    ('x', "--proxy"), ('U', "--proxy-user"), ('Q', "--quote"), ('r', "--range"), ('e', "--referer"),
    ('X', "--request"), ('Y', "--speed-limit"), ('y', "--speed-time"), ('t', "--telnet-option"),
    ('z', "--time-cond"), ('T', "--upload-file"), ('u', "--user"), ('A', "--user-agent"),
    ('w', "--write-out"),
];

/// The long name of `option`, such as `-d` or `--data`, if it takes a value.
///
/// ```
/// use urlens::tree::formats::curl::option_with_value;
/// assert_eq!(option_with_value("-E"), Some("--cert"));
/// assert_eq!(option_with_value("--compressed"), None);
/// ```
pub fn option_with_value(option: &str) -> Option<&'static str> {
    match *option.as_bytes() {
        [b'-', letter] => {
            let entry = LETTERS_WITH_VALUE.iter().find(|(short, _)| *short == char::from(letter));
            entry.map(|&(_, name)| name)
        }
        _ => WITH_VALUE.iter().copied().find(|&name| name == option),
    }
}
