//! The core's throughput beside the `percent-encoding` crate, and how its cost grows with the input.

use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use urlens::charset::{Charset, Choice};
use urlens::code::Recipe;
use urlens::codec::{Options, Rule, Side, decode, encode};
use urlens::compare::{Passwords, compare};
use urlens::document::Document;
use urlens::export::as_json;
use urlens::findings::{notices, repairs_on_request};
use urlens::languages::{DECODERS, SHOWN_CHARACTERS};
use urlens::secrets::{defanged, redacted};
use urlens::servers::conventions::Convention;
use urlens::servers::grid::Grid;
use urlens::signatures::{Keys, Signed};
use urlens::trackers::Trackers;
use urlens::tree::Section;
use urlens::workbench::answer::Answer;
use urlens::workbench::breakdown::{Breakdown, ROWS_AT_A_TIME, Settings};
use urlens::workbench::bytes::{ByteFilter, ByteTable};
use urlens::workbench::functions::{Call, FunctionInput};
use urlens::workbench::{Action, Caret, Focus, MAX_CHARACTERS, Typing, Workbench};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// The best of several runs, in milliseconds.
fn best_time<T>(runs: usize, work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn throughput() {
    let strict = NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    let strict = &*Box::leak(Box::new(strict));
    println!("{:<24}{:>12}{:>20}", "MB/s of input", "Urlens", "percent-encoding");
    for (name, unit) in [
        ("few escapes", "annual-report_2026.final-version~7-of-the-northern-región "),
        ("all escapes", "日本語/ñ 😀&"),
    ] {
        let plain = unit.repeat(1_000_000 / unit.len());
        let encoded = encode(&plain, Rule::Strict.into()).text;
        assert_eq!(encoded, utf8_percent_encode(&plain, strict).to_string());
        let print = |direction, input: &str, ours: f64, theirs: f64| {
            let [ours, theirs] = [ours, theirs].map(|time| input.len() as f64 / 1e3 / time);
            println!("{:<24}{ours:>12.0}{theirs:>20.0}", format!("{direction}, {name}"));
        };
        let theirs =
            best_time(50, || utf8_percent_encode(black_box(&plain), strict).collect::<String>());
        print(
            "encode",
            &plain,
            best_time(50, || encode(black_box(&plain), Rule::Strict.into())),
            theirs,
        );
        let theirs = best_time(50, || percent_decode_str(black_box(&encoded)).decode_utf8_lossy());
        print(
            "decode",
            &encoded,
            best_time(50, || decode(black_box(&encoded), Rule::Strict.into())),
            theirs,
        );
    }
}

/// All that the page asks of the core after a paste, with each tab and each Copy as in turn.
fn paste(text: &str) {
    let mut bench = Workbench::default();
    bench.apply(Action::Type(Side::Encoded, Typing::paste(text)));
    let (document, conversion) = (bench.document(), bench.conversion());
    let (tree, focus) = (&document.tree, Focus::new(document, Caret::default()));
    black_box((bench.notices(), repairs_on_request(document), Trackers::find(tree)));
    black_box((Breakdown::of(&focus, Settings::default()), focus.stepper()));
    let narrowed = Settings { find: "a", is_sorted: true, ..Settings::default() };
    black_box((Answer::of(&focus, false), Breakdown::of(&focus, narrowed)));
    if let Some(recipe) =
        focus.subject().and_then(|subject| Recipe::of(subject, focus.masks(false)))
    {
        for &language in recipe.languages() {
            black_box(recipe.code(language));
        }
    }
    let input = FunctionInput::of_focus(document, &focus, Side::Encoded, false);
    for decoder in DECODERS {
        black_box(input.result(Call::Decode(decoder), SHOWN_CHARACTERS));
    }
    let secrets = (Side::Encoded, document.passwords.in_text(tree.root()));
    black_box(ByteTable::of(conversion, secrets, ByteFilter::Unusual, ROWS_AT_A_TIME));
    if let Some(node) = focus.subject() {
        let masks = focus.masks(false);
        for carrier in [Section::Query, Section::Body] {
            black_box(focus.params(carrier, masks).map(|params| Grid::of(&params, ROWS_AT_A_TIME)));
        }
        for convention in Convention::ALL {
            black_box(focus.query_json(masks, convention).map(|query| query.json()));
        }
        black_box(as_json(node, masks));
    }
    if let Some(signed) =
        Signed::find(tree.root()).and_then(|node| Signed::of(node, &Vec::new(), focus.masks(false)))
    {
        black_box((
            signed.check(&Keys { secret: "s".into(), ..Keys::default() }),
            signed.compare(text),
        ));
    }
    black_box((redacted(tree), defanged(tree)));
    black_box(compare(text, &format!("{text}x"), Passwords::Masked));
}

/// `start`, then `unit` until there are `length` characters, then `end`.
fn repeated([start, unit, end]: [&str; 3], length: usize) -> String {
    [start, &unit.repeat(length / unit.chars().count()), end].concat()
}

fn han_host(label_length: usize, length: usize) -> String {
    let label: String = ('一'..).take(label_length).chain(['.']).collect();
    repeated(["https://", &label, "example/"], length)
}

/// Makes a text of about that many characters.
type Shape = fn(usize) -> String;

#[rustfmt::skip]
const SHAPES: &[(&str, Shape)] = &[
    ("links", |length| repeated(["", "https://example.com/se%C3%B1al?q=caf%C3%A9+con%20leche&page=2\n", ""], length)),
    ("all %", |length| "%".repeat(length)),
    ("parameters", |length| repeated(["https://example.com/?", "name=%C3&", ""], length)),
    ("layers of %25", |length| repeated(["https://example.com/?u=a%", "25", "40"], length)),
    ("nested links", |length| repeated(["", "https://a.example/?u=", ""], length)),
    ("nested passwords", |length| repeated(["", "https://u:p@a.example/?u=", ""], length)),
    ("one host", |length| repeated(["https://", "xn--espaa-rta.", "example/"], length)),
    ("one label", |length| repeated(["https://", "ñ", ".example/"], length)),
    ("long Han labels", |length| han_host(990, length)),
    ("many Han hosts", |length| repeated(["", &(han_host(79, 320) + "\n"), ""], length)),
    ("deep JSON", |length| "[".repeat(length / 2) + &"]".repeat(length / 2)),
    ("segments", |length| repeated(["https://example.com", "/a", ""], length)),
    ("legacy lines", |length| repeated(["", "%BC%AD%BF%EF\n", ""], length)),
    ("prose", |length| repeated(["see ", "a=3D\\x [.] &amp ://", ""], length)),
    ("log escapes", |length| repeated(["/?a=", "\\x41", ""], length)),
    ("indexed names", |length| (0..length / 1_001).map(|index| format!("a{index}[99][99][99][99][99]={}&", "1".repeat(970))).collect()),
    ("long name, commas", |length| format!("/?{}={}", "a".repeat(length / 20 * 19), ",".repeat(length / 21))),
    ("text fragments", |length| repeated(["https://h.example/", "#:~:text=", ""], length)),
    ("nested wrappers", |length| "https://urldefense.com/v3/__".repeat(length / 38) + "https://h.example/" + &"__;!!A!B$".repeat(length / 38)),
    ("nested values", |length| repeated(["/?a=", "b=", "%25252541"], length)),
    ("bare names in a value", |length| repeated(["/?x=a%3D1", "%26b", ""], length)),
    ("named passwords", |length| repeated(["jdbc:x://h", ";pwd=a&pwd=(pwd=b pwd: ", ""], length)),
    ("many passwords", |length| repeated(["/?", "pwd=%41&", ""], length)),
    ("JSON list", |length| repeated(["[", "{\"a\":\"b\"},", "0]"], length)),
    ("curl options", |length| repeated(["curl e.example", " -d 'a=b+c@d.example' -H \"A: $B\"", ""], length)),
    ("one shell word", |length| repeated(["curl e.example -d ", "'pwd='\"$A\"'&q=C++&'", ""], length)),
    ("commands", |length| repeated(["", "curl $(e.example \\\n", ""], length)),
    ("headers", |length| repeated(["GET / HTTP/1.1\n", "Cookie: a=b; c=\"\nLocation: a/\n", ""], length)),
    ("empty marks", |length| repeated(["", "> \n> * a\n", ""], length)),
    ("redirects", |length| repeated(["GET / HTTP/1.1\nHost: e.example\n\n", "HTTP/1.1 302\nLocation: a/\n\n", ""], length)),
    ("log lines", |length| repeated(["", "::1 - - \"GET /a?b=\\x22c HTTP/1.1\" 200 1 \"http://e.example/\"\n", ""], length)),
    ("broken values", |length| repeated(["/?", "a=C#b&c=d & e\u{301}×f=", ""], length)),
    ("deep Rison", |length| "/?_a=".to_owned() + &"(a:".repeat(length / 4) + "1" + &")".repeat(length / 4)),
    ("dots", |length| repeated(["see ", "1.a%2E@:", ""], length)),
    ("signed segments", |length| repeated(["https://e.example/", "a/../", "?X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-SignedHeaders=host"], length)),
    ("long names", |length| (0..length / 1_001).map(|index| format!("{}{index:03}=1&", "a".repeat(995))).collect()),
    ("links in words", |length| repeated(["see ", "https://a.example/1、(/b?c=1) 'e.example/' ", ""], length)),
    ("joined in words", |length| repeated(["x ", "http://a),http://a,", ""], length)),
    ("marks in words", |length| repeated(["x ", "/a(|a:b=&\"{{ ", ""], length)),
    ("methods in words", |length| repeated(["x /x ", "GET,http://a?,", ""], length)),
    ("keys in words", |length| repeated(["method=GET path=/a ", "query=a=1 k: 'v: ", ""], length)),
    ("fetch code", |length| repeated(["fetch('/a', {headers: {", "a: 'b', c: d(\"\\\"\"), // e\n", "}})"], length)),
    ("PowerShell code", |length| repeated(["iwr http://a.example/", " x -Headers @{a=\"$([char]233)\"} `\n", ""], length)),
    ("lines of code", |length| repeated(["", "fetch('/a')\niwr http://a.example/\naccept\n", ""], length)),
    ("padded words", |length| "\u{3000}".repeat(length / 2) + &" http://a.example/x".repeat(length / 38)),
    ("wide table", |length| repeated(["url,password\n/a?b=1,c\n", "/a?b=1,\"c,\"\"\t.d,", ""], length)),
    ("list of commas", |length| repeated(["/?ids=", "1,", "1"], length)),
];

/// The best time of `work` in milliseconds, and the most memory that it held in MB.
fn cost(work: impl Fn()) -> (f64, f64) {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    (best_time(5, work), (MEMORY.peak_usage() - before) as f64 / 1e6)
}

fn growth(wanted: &str) {
    println!(
        "\n{:<18}{:>14}{:>14}{:>8}{:>12}{:>8}",
        "characters", "100,000", "1,000,000", "time", "peak", "memory"
    );
    for (name, shape) in SHAPES.iter().filter(|(name, _)| name.contains(wanted)) {
        let [(small_time, small_peak), (time, peak)] =
            [100_000, 1_000_000].map(shape).map(|text| cost(|| paste(&text)));
        println!(
            "{name:<18}{small_time:>11.1} ms{time:>11.1} ms{:>7.1}x{peak:>9.1} MB{:>7.1}x",
            time / small_time,
            peak / small_peak
        );
    }
}

/// The cost of guessing a charset for each line, beside the same words in UTF-8.
fn legacy_lines() {
    println!("\n{:<18}{:>14}{:>14}{:>8}", "one-word lines", "legacy", "UTF-8", "ratio");
    let paste_alone = |text: &str| {
        let mut bench = Workbench::default();
        bench.apply(Action::Type(Side::Encoded, Typing::paste(text)));
        black_box(bench.notices());
    };
    for (label, letters) in [
        ("EUC-KR", "가나다라마바사아자하서울부산"),
        ("windows-1251", "абвгдеклмнопрст"),
        ("windows-1252", "abcdeilmnorsáéñ"),
    ] {
        let letters: Vec<_> = letters.chars().collect();
        // Each word ends in a letter that is not ASCII.
        let word = |number: usize| -> String {
            let digits = (0..4).map(|place| number / letters.len().pow(place) % letters.len());
            digits.chain([letters.len() - 1]).map(|digit| letters[digit]).collect()
        };
        let line = |charset: Charset, number| {
            let options = Options { charset: Choice::Fixed(charset), ..Rule::Value.into() };
            encode(&word(number), options).text + "\n"
        };
        let legacy = Charset::for_label(label).unwrap();
        let count = 1_000_000 / line(legacy, 0).len();
        let texts = [legacy, Charset::UTF_8]
            .map(|charset| (0..count).map(|number| line(charset, number)).collect::<String>());
        for (name, work) in [(label, paste as fn(&str)), ("  the paste alone", paste_alone)] {
            let [ours, utf8] = texts.each_ref().map(|text| best_time(3, || work(text)));
            println!("{name:<18}{ours:>11.0} ms{utf8:>11.0} ms{:>7.1}x", ours / utf8);
        }
    }
}

/// Each feature by itself, on a link that is already parsed.
fn features() {
    println!("\n{:<18}{:>14}{:>14}", "one link of", "200", "100,000");
    let focuses = [200, 100_000].map(|length| {
        let link = repeated(
            ["https://example.com/se%C3%B1al?utm_source=mail", "&name=caf%C3%A9+con%20leche", ""],
            length,
        );
        Focus::new(&Document::decoding(link.into(), Rule::Url.into()).into(), Caret::default())
    });
    let print = |name: &str, work: &dyn Fn(&Focus)| {
        let [small, large] = focuses.each_ref().map(|focus| best_time(20, || work(focus)));
        println!("{name:<18}{small:>11.3} ms{large:>11.1} ms");
    };
    print("notices", &|focus| _ = black_box(notices(&focus.document)));
    print("answer card", &|focus| _ = black_box(Answer::of(focus, false)));
    print("filter", &|focus| {
        _ = black_box(Breakdown::of(focus, Settings { find: "café", ..Settings::default() }))
    });
    print("code", &|focus| {
        let recipe = focus.subject().and_then(|subject| Recipe::of(subject, focus.masks(false)));
        black_box(recipe.map(|recipe| recipe.code(recipe.languages()[0])));
    });
    print("copy for sharing", &|focus| _ = black_box(redacted(&focus.document.tree)));
}

fn undo_history() {
    let (_, peak) = cost(|| {
        let mut bench = Workbench::default();
        for _ in 0..200 {
            bench.panels_mut().second = "a".repeat(MAX_CHARACTERS).into();
            bench.apply(Action::Clear);
        }
    });
    println!("\nFilling Compare and pressing Clear, 200 times: {peak:.0} MB");
}

fn main() {
    // `cargo bench --bench core -- curl` runs only the parts and shapes with that in their names.
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 4] = [
        ("throughput", throughput),
        ("features", features),
        ("legacy", legacy_lines),
        ("undo", undo_history),
    ];
    parts.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, run)| run());
    growth(&wanted);
}
