//! The copy for sharing: what it hides, what it keeps, and that what is left still works.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use crate::support::{Random, User, tree};
use urlens::codec::Side;
use urlens::export::as_json;
use urlens::languages::DECODERS;
use urlens::secrets::{Redaction, Visibility, masked, redacted};
use urlens::servers::conventions::Convention;
use urlens::tree::{MASK, REDACTED};
use urlens::workbench::functions::{Call, FunctionInput};

const HEX: &str = "0123456789abcdef";
const BASE_36: &str = "abcdefghijklmnopqrstuvwxyz0123456789";
const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const SAMPLES: usize = 4_000;

fn redact(text: &str) -> String {
    redacted(&tree(text))
}

/// How many of the texts that `make` gives are hidden whole at each `@@` of `place`, and how many in part.
fn count_hidden(
    name: &str,
    place: &str,
    mut make: impl FnMut(&mut Random) -> String,
) -> (usize, usize) {
    let mut random = Random::default();
    let copies: Vec<_> = (0..SAMPLES)
        .map(|_| make(&mut random))
        .map(|text| (redact(&place.replace("@@", &text)), text))
        .collect();
    let whole = copies.iter().filter(|(copy, _)| *copy == place.replace("@@", REDACTED)).count();
    let touched = copies.iter().filter(|(copy, _)| copy.contains(REDACTED)).count();
    let odd =
        copies.iter().filter(|(copy, _)| copy.contains(REDACTED) != (2 * whole > SAMPLES)).take(8);
    println!(
        "{name}: {whole} of {SAMPLES} hidden, unlike {:?}",
        odd.map(|(_, text)| text).collect::<Vec<_>>()
    );
    (whole, touched)
}

/// `cargo test redaction -- --nocapture` prints the counts.
#[test]
fn redaction_hides_random_keys_whatever_their_name() {
    let mut counts = Vec::new();
    for (name, alphabet) in [
        ("hex", HEX),
        ("digits", "0123456789"),
        ("base62", BASE_62),
        ("base64url", &format!("{BASE_62}-_")),
        ("base32", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"),
    ] {
        counts.push(count_hidden(name, "/a/@@?v=@@", |random| {
            let length = 16 + random.below(24);
            random.string(alphabet, length)
        }));
    }
    for (name, alphabet) in
        [("grouped hex", HEX), ("grouped base36", BASE_36), ("grouped base62", BASE_62)]
    {
        counts.push(count_hidden(name, "/a/@@?v=@@", |random| {
            let (groups, length) = (4 + random.below(3), 4 + random.below(2));
            (0..groups).map(|_| random.string(alphabet, length)).collect::<Vec<_>>().join("-")
        }));
    }
    assert!(counts.iter().all(|(whole, _)| 1_000 * whole >= 995 * SAMPLES), "{counts:?}");
}

#[test]
fn redaction_spares_slugs_file_names_and_searches() {
    const JARGON: &[&str] = &[
        "hdmi", "usb", "4k", "2026", "v2", "mp3", "x86", "nginx", "1080p", "pdf", "iphone15",
        "k8s", "q3", "ssd", "html5", "10",
    ];
    const ENDINGS: &[&str] = &[".html", ".pdf", ".jpg", ".tar.gz", ".min.js", ".xlsx"];
    let words: Vec<_> = include_str!("words.txt").split_whitespace().collect();
    let slug = |random: &mut Random, separator: &str| {
        let count = 2 + random.below(5);
        let word = |_| {
            if random.below(4) == 0 {
                JARGON[random.below(JARGON.len())]
            } else {
                words[random.below(words.len())]
            }
        };
        (0..count).map(word).collect::<Vec<_>>().join(separator)
    };
    let phrase = |random: &mut Random, separator: &str| {
        let count = 1 + random.below(5);
        (0..count).map(|_| words[random.below(words.len())]).collect::<Vec<_>>().join(separator)
    };
    let counts = [
        count_hidden("searches", "/search?q=@@", |random| phrase(random, "+")),
        count_hidden("slugs of words", "/a/@@?v=@@", |random| phrase(random, "-").to_lowercase()),
        count_hidden("slugs", "/a/@@", |random| slug(random, "-").to_lowercase()),
        count_hidden("file names", "/a/@@", |random| {
            let separator = ["-", "_"][random.below(2)];
            slug(random, separator) + ENDINGS[random.below(ENDINGS.len())]
        }),
    ];
    assert!(counts.iter().all(|(_, touched)| 1_000 * touched <= 5 * SAMPLES), "{counts:?}");
}

#[test]
fn a_redacted_copy_covers_all_of_the_text_and_keeps_its_other_bytes() {
    for (text, expected) in [
        ("DATABASE_URL=postgres://app:pw@db/shop", "DATABASE_URL=postgres://REDACTED@db/shop"),
        ("curl -u 'ana:a b' https://h.example/", "curl -u 'REDACTED:REDACTED' https://h.example/"),
        (
            "curl https://h.example/ -F password=Zq7wint",
            "curl https://h.example/ -F password=REDACTED",
        ),
        (
            r#"curl https://h.example/ -d "{\"pwd\":\"x\"}""#,
            r#"curl https://h.example/ -d "{\"pwd\":\"REDACTED\"}""#,
        ),
        (
            "jdbc:sqlserver://db;password={x1};encrypt=true",
            "jdbc:sqlserver://db;password={REDACTED};encrypt=true",
        ),
        ("/?error=Invalid+password%3A+too+short", "/?error=Invalid+password%3A+too+short"),
        ("https://ana:2024#S3cr@example.com/", "https://ana:REDACTED"),
        ("https://h.example/kxc0-4qtq-7j9y-xfns-39kk", "https://h.example/REDACTED"),
        ("see /a?token=1 now\r\n/b?key=2\n", "see /a?token=REDACTED now\r\n/b?key=REDACTED\n"),
        ("Server=db;Uid=ana;PWD=a b;Database=shop", "Server=db;Uid=ana;PWD=REDACTED;Database=shop"),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn a_password_that_only_its_use_gives_away_is_masked_and_redacted() {
    for template in [
        "export P=@@\ncurl -u ana:$P h.example",
        "export P='@@'\r\nN=2\r\n\r\ncurl -u \"ana:${P}\" h.example/$N",
        "P=@@; curl h.example -d \"password=$P\"",
        "P=@@ curl https://ana:$P@h.example/",
        "set p=@@\ncurl -u ana:%P% h.example ^\n -v",
        "$env:P = \"@@\"\ncurl.exe -u \"ana:$env:P\" `\n h.example",
        "WIFI:T:WPA;S:home;P:@@;;",
        "scan wifi:p:@@;s:home;;",
        "https://h.example/qr?data=WIFI%3AS%3Ahome%3BP%3A@@%3B%3B",
    ] {
        let text = template.replacen("@@", "Winter26", 1);
        assert_eq!(masked(&text), template.replacen("@@", MASK, 1));
        assert!(!redact(&text).contains("Winter26"), "{text}");
    }
    assert_eq!(masked(r"WIFI:S:a\;P:b;P:c\;d\\;H:true;;"), r"WIFI:S:a\;P:b;P:••••••;H:true;;");
    assert_eq!(masked("export PASSWORD='red horse'"), "export PASSWORD='••••••'");
    assert_eq!(
        redact("T=abc\nN=2\ncurl \"h.example/?token=$T&n=$N\""),
        "T=REDACTED\nN=2\ncurl \"h.example/?token=REDACTED&n=$N\""
    );
}

/// Each of these once doubled its work with every step.
#[test]
fn redaction_ends_on_texts_that_nest_without_end() {
    let wrapped = (0..40).fold("https://h.example/?token=pw77x".to_owned(), |inner, _| {
        format!("https://urldefense.com/v3/__{inner}__;!!A!B$")
    });
    for text in [
        format!("https://h.example/?token=pw77x{}", "#:~:text=".repeat(200)),
        format!("/?token=pw77x&a={}%{}41", "b=".repeat(200), "25".repeat(200)),
        wrapped,
    ] {
        let copy = redact(&text);
        assert!(copy.contains(REDACTED) && !copy.contains("pw77x"));
    }
}

#[test]
fn a_redacted_copy_keeps_what_is_no_secret() {
    for link in [
        "https://example.com/blog/2026/how-to-encode-a-url-in-python-3?page=2&q=red+wine+and+cheese&country_code=ES",
        "https://example.com/wiki/Internationalization_and_localization?keyword=caf%c3%a9&token_type=Bearer#See_also",
        "https://example.com/Geschwindigkeitsbegrenzung/getUserAccountSettings?from=2026-01-01T00:00:00Z&file=annual-report-2026.pdf",
        "https://example.com/?next=https%3a%2f%2fb.example%2fcart%3fitem%3d7&state=eyJ0YWIiOjJ9",
        "https://example.com/blog/hdmi-splitter.html?sort_key=name&authSource=admin&X-Amz-Date=20260101T233000Z",
    ] {
        assert_eq!(redact(link), link);
    }
}

#[test]
fn a_value_stays_only_if_it_is_plainly_harmless() {
    let copy_of = |value: &str| redact(&format!("{{\"v\": \"{value}\"}}"));
    let harmless = "red wine|año nuevo|東京|2024年 カレンダー|C++ & C#|what's new?|top 10 films of 2026|7|-3.70379|19.99|true|\
        2026-01-01|01/02/2026|2026-01-01T10:00:00+02:00|20260101T233000Z|10:30|en-GB|es-419|UTF-8|\
        video/mp4|application/vnd.api+json|v2|1.20.3-rc.1|name:desc|a,b,1|/cart/item/7|eu-west-1|db1.example.com";
    for value in harmless.split('|') {
        assert!(!copy_of(value).contains(REDACTED), "{value}");
    }
    let other = "4821|2026|482 913|123-456|+34612345678|ab1|tiger-77|Blue-Sky-42|k3x9-p2m7|ana@example.com|\
        p@ssw!rd|xKqZvBnM|order A17 is late|/orders/12345|YWJjMTIz|d2ludGVyZGF5|a=77|пароль77|\
        Winter 2024!|Otter42z.io|12:34 5678 9012 3456|4111.1111.1111.1111|app/1 Otter42z";
    for value in other.split('|') {
        assert_eq!(copy_of(value), "{\"v\": \"REDACTED\"}", "{value}");
    }
}

#[test]
fn a_name_is_a_secrets_unless_it_plainly_describes_one() {
    let is_hidden = |name: &&str| redact(&format!("/?{name}=tea")).contains(REDACTED);
    let secret = "password_current user[password][first] newpass pass1 txtPassword2 search_api_key APIKEY \
        mfa_code pincode cvv X-Auth-Token client_secret_new JSESSIONID product_key group_pass Contraseña ПАРОЛЬ";
    let innocent = "token_type sort_key sortkey zipcode country_code passenger bypass_cache monkey keyword \
        secretary author passwordless session_expires_at sign_in boarding_pass";
    assert_eq!(secret.split_whitespace().find(|name| !is_hidden(name)), None);
    assert_eq!(innocent.split_whitespace().find(is_hidden), None);
}

#[test]
fn free_text_loses_codes_and_what_follows_a_secrets_name() {
    for (text, expected) in [
        (
            "failed for Otter42z at Main.java:123, 2026-01-01T10:00:00Z",
            "failed for REDACTED at Main.java:123, 2026-01-01T10:00:00Z",
        ),
        ("write to ana@example.com.", "write to REDACTED."),
        (
            "the token was red wine, see https://a.example/?page=2&n=4821",
            "the token REDACTED https://a.example/?page=2&n=REDACTED",
        ),
        (
            "token type: simple\nexit code: 1\nplease sign in",
            "token type: simple\nexit code: 1\nplease sign in",
        ),
        ("secret: |\n  red\n  wine\nnext: tea", "secret: |\n  REDACTED\n  REDACTED\nnext: tea"),
        ("<a><pin>\n red\n</pin><b>tea</b></a>", "<a><pin>\n REDACTED\n</pin><b>tea</b></a>"),
        ("# auth\ncurl a.example/?q=tea", "# auth\ncurl a.example/?q=tea"),
        (
            "https://a.example/token/red/auth/login/aB3xK9q2",
            "https://a.example/token/REDACTED/auth/login/REDACTED",
        ),
        ("https://root:winter", "https://root:REDACTED"),
        ("PASSWORD=https://a.example/red", "PASSWORD=REDACTED"),
        ("curl/8.5.0 failed for Otter42z", "curl/8.5.0 failed for REDACTED"),
        ("use aB3;xY9,kL2<mN now", "use REDACTED now"),
        ("password: \"\"\nhost: db", "password: \"\"\nhost: db"),
        ("<add key=\"Theme\" value=\"dark\"/>", "<add key=\"Theme\" value=\"dark\"/>"),
        ("at a.auth.TokenService.check(Main.java:4)", "at a.auth.TokenService.check(Main.java:4)"),
        (
            "-----BEGIN PRIVATE KEY-----\nab+c\n-----END PRIVATE KEY-----\nend",
            "-----BEGIN PRIVATE KEY-----\nREDACTED\n-----END PRIVATE KEY-----\nend",
        ),
        ("/?password=red#wine", "/?password=REDACTED"),
        (
            "echo '{\"pwd\":\"red\"}' | curl a.example -d @-",
            "echo '{\"pwd\":\"REDACTED\"}' | curl a.example -d @-",
        ),
        ("TOKEN=$(curl a.example -d pwd=red)", "TOKEN=$(curl a.example -d pwd=REDACTED)"),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn a_secret_goes_wherever_else_it_stands_in_any_spelling() {
    let text = "/in?password=red+wine\nbad login: RED WINE, red%20wine, red\\u0020wine, cmVkIHdpbmU\n/u/red%20wine/x";
    let expected = "/in?password=@@\nbad login: @@, @@, @@, @@\n/u/@@/x";
    assert_eq!(redact(text), expected.replace("@@", REDACTED));
    assert_eq!(masked(text), expected.replace("@@", MASK));
    assert_eq!(
        redact("https://shop.example/?key=shop&shop=1"),
        "https://shop.example/?key=REDACTED&shop=1"
    );
    assert_eq!(
        masked(r#"{"pwd":"$ecret","msg":"bad $ecret"}"#),
        r#"{"pwd":"••••••","msg":"bad ••••••"}"#
    );
    assert_eq!(
        masked("The password for staging is Otter42z"),
        "The password for staging is ••••••"
    );
    assert_eq!(redact("/u/otter42?id=otter42"), "/u/REDACTED?id=REDACTED");
}

#[test]
fn a_sentence_about_passwords_gets_no_mask() {
    for text in [
        "Forgot your password? Reset your password: https://a.example/password/reset",
        "/search?q=password+manager&error=Invalid+password%3A+too+short",
        "La clave es practicar\nLa contraseña es demasiado corta\nPasswordAuthentication no",
        "Your password has been changed.\nThe password is incorrect",
        "{\"password_length\": 12, \"required\": [\"name\", \"password\", \"mail\"], \"password\": null}",
    ] {
        assert_eq!(masked(text), text);
    }
}

#[test]
fn any_value_can_be_hidden_or_brought_back() {
    let text = "curl a.example -H 'Content-Length: 23' --json '{\"n\":48291,\"q\":\"it'\\''s\"} '";
    let mut copy = Redaction::of(&tree(text));
    let index_of = |copy: &Redaction, text: &str| {
        copy.pieces().into_iter().find(|piece| piece.text == text).unwrap().value.unwrap()
    };
    let [(number, _), (word, treatment)] =
        ["\"REDACTED\"", "it'\\''s"].map(|text| index_of(&copy, text));
    assert_eq!((copy.hidden_count(), treatment), (1, Visibility::KeptValue));
    copy.toggle(number);
    assert_eq!(copy.text(), text);
    let mut twins = Redaction::of(&tree("?a=marigold&b=marigold"));
    twins.toggle(0);
    assert_eq!(twins.text(), "?a=REDACTED&b=REDACTED");
    copy.toggle(word);
    assert_eq!(
        copy.text(),
        "curl a.example -H 'Content-Length: 27' --json '{\"n\":48291,\"q\":\"REDACTED\"} '"
    );
}

/// What a server on loopback receives when Bash runs the redacted `command`, whose `HOST` it fills in.
fn received_from(command: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let copy = redact(&command.replace("HOST", &listener.local_addr().unwrap().to_string()));
    let server = std::thread::spawn(move || {
        let (mut stream, mut received) = (listener.accept().unwrap().0, String::new());
        let is_whole = |received: &str| {
            let Some((head, body)) = received.split_once("\r\n\r\n") else { return false };
            let length = head.lines().find_map(|line| line.strip_prefix("Content-Length: "));
            length.unwrap_or("0") == body.len().to_string()
        };
        let mut buffer = [0; 4_096];
        while !is_whole(&received) {
            let length = stream.read(&mut buffer).unwrap();
            assert!(length > 0, "cut off: {received}");
            received += str::from_utf8(&buffer[..length]).unwrap();
        }
        stream.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
        received
    });
    let script = format!("{copy} --silent --show-error --fail --noproxy '*' --max-time 20");
    let status = Command::new("bash").args(["-c", &script]).stdin(Stdio::null()).status().unwrap();
    assert!(status.success(), "{copy}");
    server.join().unwrap()
}

#[test]
fn a_redacted_command_still_runs() {
    for (command, expected) in [
        ("curl -u 'ana:Tiger 77x' 'HOST/a?n=Tiger77x&q=tea'", "GET /a?n=REDACTED&q=tea "),
        (
            "curl HOST -H 'Content-Length: 24' -d 'password=Tiger77x!&q=tea'",
            "\r\n\r\npassword=REDACTED&q=tea",
        ),
        (
            r#"curl HOST -H 'Content-Length: 26' -d "{\"pin\":4821,\"a\":\"Tiger77\"}""#,
            r#"{"pin":"REDACTED","a":"REDACTED"}"#,
        ),
        (r#"curl HOST --json {\"n\":48291}"#, r#"{"n":"REDACTED"}"#),
        (
            r"curl HOST -b $'sid=Tiger\'77x; theme=dark' -H 'X-Id: Tiger77x'",
            "Cookie: sid=REDACTED; theme=dark",
        ),
        ("curl HOST -F token=Tiger77x -F file=@rustfmt.toml", "name=\"token\"\r\n\r\nREDACTED\r\n"),
        (
            "curl HOST --limit-rate 1000k --connect-timeout 1000 --http1.1 --oauth2-bearer Tiger77x",
            "Bearer REDACTED",
        ),
        (
            "curl -G HOST --data-urlencode 'note=Tiger77x & co' -A 'App2/1.0 (Win64)'",
            "?note=REDACTED ",
        ),
    ] {
        let received = received_from(command);
        assert!(received.contains(expected) && !received.contains("Tiger"), "{received}");
    }
}

#[test]
fn no_copy_has_a_mask_in_a_values_place() {
    let focus = User::pasting("/?password=a%26b&raw=%FF%FE%00&page=1").focus();
    let (link, masks) = (focus.subject().unwrap(), focus.masks(false));
    assert!(as_json(link, &masks.clone().for_copy()).contains("\"value\": \"REDACTED\""));

    let tab = focus.query_json(masks, Convention::default()).unwrap();
    let json = tab.json().unwrap();
    let query = tab.rewrite(&json.replace("\"1\"", "\"2\"")).unwrap();
    assert_eq!(query.exact(), "password=a%26b&raw=%FF%FE%00&page=2");
    assert_eq!(query.masked(), "password=••••••&raw=%FF%FE%00&page=2");
    let query = tab.rewrite(&json.replace("\"1\"", "\"x••••••\"")).unwrap();
    assert_eq!(query.exact(), "password=a%26b&raw=%FF%FE%00&page=xREDACTED");
}

#[test]
fn no_text_of_the_users_is_taken_for_a_mask() {
    let user = User::pasting("/?pwd=x&a=______&b=_.00.-");
    let input = FunctionInput::of_box(user.0.document(), Side::Encoded, false);
    assert_eq!(
        input.result(Call::Decode(&DECODERS[0]), 160).text,
        format!("/?pwd={MASK}&a=______&b=_.00.-")
    );
}

#[test]
fn the_password_that_a_command_does_not_name_is_masked_and_hidden() {
    for command in [
        "mysql -u root -psunshine -h db",
        "docker login -u bob -p 'sunshine' reg.example",
        "redis-cli -a sunshine ping",
        "mysqldump zip -psunshine",
        "mongodump --out /backup/zip -p sunshine",
        "mysql -e 'select 1 | 2' -psunshine",
        "sqlcmd -S db -U sa -P sunshine",
        "ldapsearch -x -D cn=admin -w sunshine",
        "CREATE USER 'app'@'%' IDENTIFIED BY 'sunshine';",
        "alter user app identified with mysql_native_password by \"sunshine\";",
    ] {
        assert_eq!(urlens::secrets::masked(command), command.replace("sunshine", MASK));
        assert!(!urlens::secrets::redacted(&crate::support::tree(command)).contains("sunshine"));
    }
    for command in [
        "mysql -u root -p shop",
        "mkdir -p login",
        "docker run -p 80:80 mysql",
        "mysql -P 3306",
        "We identified it by 'luck'",
        "Users are identified by \"email\"",
        "unzip a.zip && mvn -Pprod package",
        "ldapsearch -x | grep -w mail",
    ] {
        assert_eq!(urlens::secrets::masked(command), command);
    }
}

#[test]
fn a_password_without_a_digit_goes_if_it_is_no_word() {
    for (place, secret) in [
        ("CREATE USER app IDENTIFIED BY '@@';", "Tr!cky#Pass"),
        ("smtp.login(\"ana\", \"@@\")", "xKqPzLmWvRtY"),
        ("Login: admin / @@", "P@ssword"),
        ("try @@ or the old one", "Pa$$word"),
        ("use @@.", "Summer#Rain"),
        ("sqlplus scott/@@@db", "tiger"),
        ("The password is below.\n\n@@", "Sunny-Harbor-Kite"),
        ("Here is the admin password\n@@\nThanks", "sunshine"),
        ("Backup codes:\n1. first\n2. @@\n3) third", "sunshine"),
        ("Passwords:\n* first\n* @@", "sunshine"),
        ("Need a password: yes, it is @@", "sunshine"),
        ("config/secrets.py:12:DB = \"@@\"", "sunshine"),
        ("see secrets.js: @@", "sunshine"),
        ("DB=postgres://ana:@@?moon&star@db/shop", "sunshine"),
        ("DB=postgres://ana:moon?star&@@@db/shop", "sunshine"),
        ("Tu clave: https://s.example/ @@", "sunshine"),
        ("user,pass\nadmin,@@", "passed"),
        ("psk=\"@@\"", "correct horse"),
        ("/?security_answer=@@", "fluffy"),
    ] {
        let copy = redact(&place.replace("@@", secret));
        assert!(secret.split(['!', '#', ' ']).all(|piece| !copy.contains(piece)), "{copy}");
    }
}

#[test]
fn a_long_number_in_groups_goes() {
    for number in ["4111 1111 1111 1111", "3782 822463 10005", "123-45-6789"] {
        assert_eq!(redact(&format!("It is {number}, he says")), "It is REDACTED, he says");
    }
}

#[test]
fn code_and_test_results_stay() {
    for text in [
        "Hello! Call getElementById.",
        "Processing by UsersController#show as HTML",
        "at java.util.HashMap$Node.get(HashMap.java:12)",
        "at a.Check.run(PasswordService.java:31)",
        "File \"/app/auth/views.py\", line 3, in login",
        "Access denied for user (using password: YES)",
        "served 200 5120 1234 on 2026-01-01",
        "test,url,result\na,https://s.example/a,Pass\nb,https://s.example/b,Fail\nc,/c,Pass",
        "Test,URL,Pass/Fail\na,https://s.example/a,Pass\nb,https://s.example/b,Fail",
    ] {
        assert_eq!(pasted_and_redacted(text), text);
        assert!(User::pasting(text).notice("credentials").is_none(), "{text}");
    }
}

fn pasted_and_redacted(text: &str) -> String {
    urlens::secrets::redacted(&crate::support::User::pasting(text).focus().document.tree)
}

#[test]
fn a_column_of_passwords_goes_whatever_its_rows_look_like() {
    for table in [
        "url,note,password\n@a,\"one, two\",sunshine\n@b,x,dragon",
        "url,password\n@a,\"open, sunshine\"\n@b,dragon",
        "url\tnote\tpassword\n@a\t\"one\nand\ntwo\"\tsunshine\n@b\tx\tdragon",
        "url,password\n@a?ids=1,2,sunshine\n@b,dragon",
        "user,password,note\nana,sunshine\nluis,dragon,late,twice",
        "url        password\n@login    sunshine\n@in       dragon",
        "item,password,note\n5\" disk,sunshine,3\" tall\nx,dragon,y",
        "url,password,note\n@login,sunshine,a&b=c\n@in,dragon,d",
        "1.  Password\n    sunshine\n-   password\n    dragon",
        "@a?password=open  sunshine\n@b?pwd=dragon",
        "name,url\ndev,@in?password=winter,sunshine\nprod,@in?password=a,dragon",
        "CORS=@a,@b\nAPI=@in?password=winter,sunshine",
        "url,user,password\n@a,ana,sunshine\n\nurl,token,user\n@b,dragon,luis",
        "Env    URL    Password    Notes\ndev    @a    sunshine\nprod    @b    dragon    old",
        "Export,March\nurl,Admin password\n@a,sunshine\n@b,dragon",
        "user,Admin password\nana,sunshine\nluis,dragon",
        "Env URL User Password\ndev @a ana sunshine\nprod @b root dragon",
        "URL, Password\n@a, sunshine\n@b, dragon, old",
        "Address, password is sunshine\nurl  --password dragon",
        "link\tpassword\tsunshine\nlink\tpassword\tdragon",
        "URL password is sunshine\n@a\nLink Password dragon\n@b",
        "name,url\nshop,@a\n\npassword,user\nsunshine,ana\ndragon,luis",
        "Export,March\npassword,user\nsunshine,ana\ndragon,luis",
        "Hi Ana, here they are\nuser,Admin password\nana,sunshine\nluis,dragon\n@a",
        "user\tpassword\t@doc\nana\tsunshine\tx\nluis\tdragon\ty",
        "name,url\ndev,@in?token=winter,sunshine\nprod,@in?secret=a,dragon",
        "url,password,note\n@a,sunshine,\"one\ntwo, three\"\n@b,dragon,ok",
        "url,password,note\n@a,sunshine,ok\nThese are old, do not use\n@b,dragon,ok",
        "Env URL Password\ndev @a sunshine\nprod eu @b dragon",
        "url,Owner’s password\n@a,sunshine\n@b,dragon",
        "password,sunshine\npin,dragon",
        "| Setting | Value |\n|---|---|\n| Password | sunshine |\n| API token | dragon |",
        "user password role\nana sunshine admin\nluis dragon guest",
        "user,Password for 'admin'\nana,sunshine\nluis,dragon",
        "1) User,2) Password\nana,sunshine\nluis,dragon",
        "url|password\n@a|sunshine\n@b|dragon",
        "\"user\",\"password\",\"a, b\"\n\"ana\",\"sunshine\",\"c\"\n\"luis\",\"dragon\",\"d\"",
    ] {
        let table = table.replace('@', "https://s.example/");
        let copy = pasted_and_redacted(&table);
        assert!(!copy.contains("sunshine") && !copy.contains("dragon"), "{copy}");
        assert_eq!(copy.matches("https://s.example/").count(), table.matches("https").count());
    }
}

#[test]
fn a_password_in_a_row_that_reads_as_one_link_goes() {
    for cells in [",ana,Xk9mQ2vL7pTz", ",ana,Summer2024!", ";ana;Hunter22x"] {
        let copy = pasted_and_redacted(&format!("https://s.example/login{cells}"));
        assert_eq!(
            copy.trim_end_matches('!'),
            format!("https://s.example/login{}REDACTED", &cells[..5])
        );
    }
}

#[test]
fn the_cells_after_a_secret_parameter_stay() {
    let table = "url,owner,n\n/a?token=a81f3c9d2e,Ana,5\n/b?token=b72e4d8c1f,first visit,6";
    let expected = "url,owner,n\n/a?token=REDACTED,Ana,5\n/b?token=REDACTED,first visit,6";
    assert_eq!(pasted_and_redacted(table), expected);
}

#[test]
fn a_sentence_below_a_table_and_a_path_with_commas_stay() {
    let sentence = "Thanks for looking, it fails on Monday, and on Friday too.";
    let copy = pasted_and_redacted(&format!("user,password\nana,sunshine\n\n{sentence}"));
    assert_eq!(copy, format!("user,password\nana,REDACTED\n\n{sentence}"));
    let image = "https://img.example/upload/c_fill,w_300,h_200/a.jpg";
    assert_eq!(pasted_and_redacted(image), image);
}

#[test]
fn a_heading_of_several_words_or_with_markup_names_its_column() {
    for heading in [
        "Admin password",
        "API Key",
        "Client Secret",
        "Door PIN",
        "Password (prod)",
        "Password:",
        "**Password**",
        "`token`",
    ] {
        for delimiter in [",", "\t", ";", " | ", "    "] {
            let table = |first: &str, second: &str| {
                let rows = format!("URL¦{heading}¦Owner\n@a¦{first}¦Ana\n@b¦{second}¦Luis");
                rows.replace('@', "https://s.example/").replace('¦', delimiter)
            };
            assert_eq!(pasted_and_redacted(&table("sunshine", "4821")), table(REDACTED, REDACTED));
        }
    }
}

#[test]
fn a_table_loses_its_secrets_and_nothing_else() {
    for table in [
        "name,url,username,password,note\nshop,@in,ana,#,old\nbank,@in?a=1,luis,#,new",
        "| URL | Password | Note |\n|---|---|---|\n| @a | # | old |\n| @b | # | new |",
        "url,password,pin\n@a,#,#\n@b,#,#",
        "name,value\nAPI_URL,@v1\nDB_PASSWORD,#\nADMIN_PIN,#\nregion,eu",
        "URL\t@v1\nPassword\t#\nPIN\t#\nRegion\teu",
        "Env    URL    User    Password\nstaging    @in    ana    #\nprod    @in        #\ndev    @in    root    #",
        "link,owner,n\n@r?pwd=#,Ana,1\n@r?password=#,Luis,2",
        "url,title\n@a,Reset password\n@b,Home",
        "name,url,price\nFamily ticket,@a,55\nAdult,@b,20",
        "define('DB_PASSWORD', '#');\ndefine('DB_HOST', 'localhost');\ndefine('HOME', '@');",
        "['password', '#'],\n['host', 'localhost'],\n['home', '@'],",
        "set 'password', '#'\nset 'host', 'localhost'\nset 'home', '@'",
    ] {
        let table = table.replace('@', "https://s.example/");
        assert_eq!(
            pasted_and_redacted(&table.replace('#', "sunshine")),
            table.replace('#', REDACTED)
        );
    }
}

#[test]
fn a_password_that_reads_like_more_of_the_link_before_it_goes() {
    let table =
        |password| format!("url,password\nhttps://s.example/?a=1,{password}\n/b,{password}");
    assert_eq!(pasted_and_redacted(&table("sun&shine=x")), table(REDACTED));
}

#[test]
fn a_secret_in_a_row_goes_though_a_later_cell_has_a_slash() {
    let copy = pasted_and_redacted("https://s.example/a,hunter2x,12/03/2027");
    assert_eq!(copy, "https://s.example/a,REDACTED,12/03/2027");
}

#[test]
fn text_that_only_mentions_a_password_gets_no_warning() {
    for text in [
        "String password;\nint count;\nreturn total;\n// @a",
        "Check the password,\nthen the user,\nand go to @a",
        "Hi team,\nThanks.  Please reset your password.\nIt expired.  See below.\n@a",
        "Log in | Sign up | Forgot password?\nTerms | Privacy | Contact\n@a",
        "url,Password changed,n\n@a,yes,5",
        "Link to password reset\n@a is not working",
    ] {
        let user = User::pasting(&text.replace('@', "https://s.example/"));
        assert!(user.notice("credentials").is_none(), "{text}");
    }
}
