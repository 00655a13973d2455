//! The core's throughput beside the `percent-encoding` crate, and how its cost grows with the input.

use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use urlens::codec::{Rule, Side, decode, encode};
use urlens::inspect::breakdown::{Breakdown, Settings};
use urlens::languages::{DECODERS, ENCODERS};
use urlens::workbench::{Action, Typing, Workbench};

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

/// All that the page asks of the core after a paste.
fn paste(text: &str) {
    let mut bench = Workbench::default();
    bench.apply(Action::Type(Side::Encoded, Typing::paste(text)));
    let conversion = bench.conversion();
    black_box((bench.notices(), Breakdown::of_conversion(conversion, 0, Settings::default())));
    DECODERS.iter().for_each(|decoder| _ = black_box(decoder.decode(&conversion.encoded)));
    ENCODERS.iter().for_each(|encoder| _ = black_box(encoder.could_have_made(&conversion.encoded)));
}

/// Each has a start, a unit that is repeated, and an end.
const SHAPES: [(&str, [&str; 3]); 12] = [
    ("links", ["", "https://example.com/se%C3%B1al?q=caf%C3%A9+con%20leche&page=2\n", ""]),
    ("all %", ["", "%", ""]),
    ("parameters", ["https://example.com/?", "name=%C3&", ""]),
    ("layers of %25", ["https://example.com/?u=a%", "25", "40"]),
    ("nested links", ["", "https://a.example/?u=", ""]),
    ("nested passwords", ["", "https://u:p@a.example/?u=", ""]),
    ("one host", ["https://", "xn--espaa-rta.", "example/"]),
    ("one label", ["https://", "ñ", ".example/"]),
    ("deep JSON", ["", "[", ""]),
    ("segments", ["https://example.com", "/a", ""]),
    ("legacy lines", ["", "%BC%AD%BF%EF\n", ""]),
    ("prose", ["see ", "a=3D\\x [.] &amp ://", ""]),
];

fn growth() {
    println!(
        "\n{:<18}{:>14}{:>14}{:>8}{:>12}{:>8}",
        "characters", "100,000", "1,000,000", "time", "peak", "memory"
    );
    for (name, [start, unit, end]) in SHAPES {
        let [(small_time, small_peak), (time, peak)] = [100_000, 1_000_000].map(|length| {
            let count = length / unit.chars().count();
            let text = if unit == "[" {
                "[".repeat(count / 2) + &"]".repeat(count / 2)
            } else {
                [start, &unit.repeat(count), end].concat()
            };
            MEMORY.reset_peak_usage();
            let before = MEMORY.current_usage();
            (best_time(7, || paste(&text)), (MEMORY.peak_usage() - before) as f64 / 1e6)
        });
        println!(
            "{name:<18}{small_time:>11.1} ms{time:>11.1} ms{:>7.1}x{peak:>9.1} MB{:>7.1}x",
            time / small_time,
            peak / small_peak
        );
    }
}

fn main() {
    throughput();
    growth();
}
