//! The awkward inputs, and seeded random ones.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const TEXTS: &str = "ñ é ÿ \u{80} \u{A0} € 日本語 😀 👩\u{200D}💻 \u{FEFF} \u{FFFD} \u{10FFFF} \0 \t \n \r\n \u{7F} %20 a+b";

const ESCAPES: &str = "% %% %2 %a %G0 %0G %-1 %+1 %+ %20 %25 %2520 %2b %2B %2F %23 %26 %3F %3b %24 %2C %40 %3D %5C %00 %0A %7F \
    %u00F1 %u00f1 %U00F1 %u20AC %uD83D %uDE00 %uD83D%uDE00 %u0025 %u12 %uZZZZ %C3%B1 %c3%b1 %C3 %B1 %E2%82%AC %E2%82 %E2 \
    %F0%9F%98%80 %F0%9F%98 %F0%9F %C0%AF %C1 %E0%80%AF %E0%80 %F0%80%80%AF %ED%A0%BD %ED%A0 %ED%B8%80 %ED%9F%BF %F4%90%80%80 \
    %F5%80 %F8%88%80%80%80 %FF %FE %F1 %E9 %80 %A0 %EF%BB%BF %EF%BF%BD %EF%BF%BF %E2%80%AE + + a Z 4 1 ñ 日 😀 \\ & = / ? # ;";

const NAMES: &str = "a a a b b c 0 1 7 a[] a[] b[] a[0] a[1] a[3] a[19] a[20] a[99] a[-2] a[01] a[b] a[c] b[a] a[b][] a[b][c] \
    a[0][b] a[1][b] a[0][c] a[][b] a[][] a%5B%5D a%5bb%5d a[b][c][d][e][f][g][h] a.b a_b a+b +a a[b.c] a[+] a[+b] a[ a] a[b \
    a[b]c a[b][c [a] [] a[[b]] toString a[constructor] __proto__ a;b %zz %F1 %C3%B1 ñ a%00b ?a  ";

const VALUES: &str = "=1 =2 =x =x+y =%20 =%26 =a=b =a,b =1;c=2 =% =%zz+%41 =%F1 =%C3%B1 =%E2%82 =😀 =[1] =%5B%zz =]=1 = = ";

/// `count` texts of up to `most` pieces each.
fn random(
    count: usize,
    most: usize,
    mut piece: impl FnMut(&mut dyn FnMut(&'static str) -> &'static str) -> String,
    glue: &str,
) -> Vec<String> {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut pick = |list: &'static str| {
        list.split(' ').nth(rng.next_u32() as usize % list.split(' ').count()).unwrap_or("")
    };
    (0..count)
        .map(|index| (0..=index % most).map(|_| piece(&mut pick)).collect::<Vec<_>>().join(glue))
        .collect()
}

/// `RECORD_MORE=20` multiplies the random inputs, to look for differences. Do not commit its result.
fn scale() -> usize {
    std::env::var("RECORD_MORE").ok().and_then(|factor| factor.parse().ok()).unwrap_or(1)
}

pub fn to_encode() -> Vec<String> {
    let ascii = (' '..='~').map(String::from).chain([String::new(), (' '..='~').collect()]);
    let mixed = random(60 * scale(), 4, |pick| [pick(TEXTS), pick(ESCAPES)].concat(), " ");
    ascii.chain(TEXTS.split(' ').map(String::from)).chain(mixed).collect()
}

pub fn to_decode() -> Vec<String> {
    let printable = [
        (' '..='~').filter(|&found| found != '%').collect(),
        (0x20..0x7F).map(|byte| format!("%{byte:02X}")).collect(),
    ];
    let mixed = random(600 * scale(), 4, |pick| [pick(ESCAPES), pick(ESCAPES)].concat(), "");
    ESCAPES
        .split(' ')
        .map(String::from)
        .chain(printable)
        .chain([String::new(), "a %20".into()])
        .chain(mixed)
        .collect()
}

pub fn to_parse() -> Vec<String> {
    let long = [("a=1&", 20), ("a=1&", 21), ("a[]=1&", 21), ("a[b][]=1&", 25)]
        .map(|(param, count)| param.repeat(count));
    let single = NAMES.split(' ').map(|name| format!("{name}=1"));
    let mixed = random(420 * scale(), 5, |pick| [pick(NAMES), pick(VALUES)].concat(), "&");
    single.chain(long).chain(mixed).collect()
}

/// What the copied lines of code are tried on. Encoders get the first two.
pub const FOR_CODE: [&str; 3] = [
    "\"q\" 's' \\ \\\\ \\n \\u0022 \\u000a $a ${b} {$c} #{d} #$e #@f `g` ?> */ \n\r\t\0\u{2028}\u{202E}\u{FEFF}\u{E0001} ñ😀 & +",
    "a%C3%B1o+%26%22\\",
    "50% %F1",
];
