//! The awkward inputs, and seeded random ones.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use urlens::percent::sets;

const TEXTS: &str = "ñ é ÿ \u{80} \u{A0} € 日本語 😀 👩\u{200D}💻 \u{FEFF} \u{FFFD} \u{10FFFF} \0 \t \n \r\n \u{7F} %20 a+b";

/// Swift treats the first segment of a path by its own rule.
const PATHS: [&str; 3] = ["a:b;c/d:e;f", "/a:b", "https://e.example:1/a b"];

const ESCAPES: &str = "% %% %2 %a %G0 %0G %-1 %+1 %+ %20 %25 %2520 %2b %2B %2F %23 %26 %3F %3b %24 %2C %40 %3D %5C %00 %0A %7F \
    %u00F1 %u00f1 %U00F1 %u20AC %uD83D %uDE00 %uD83D%uDE00 %u0025 %u12 %uZZZZ %C3%B1 %c3%b1 %C3 %B1 %E2%82%AC %E2%82 %E2 \
    %F0%9F%98%80 %F0%9F%98 %F0%9F %C0%AF %C1 %E0%80%AF %E0%80 %F0%80%80%AF %ED%A0%BD %ED%A0 %ED%B8%80 %ED%9F%BF %F4%90%80%80 \
    %F5%80 %F8%88%80%80%80 %FF %FE %F1 %E9 %80 %A0 %EF%BB%BF %EF%BF%BD %EF%BF%BF %E2%80%AE + + a Z 4 1 ñ 日 😀 \\ & = / ? # ;";

const NAMES: &str = "a a a b b c 0 1 7 a[] a[] b[] a[0] a[1] a[3] a[19] a[20] a[99] a[-2] a[01] a[b] a[c] b[a] a[b][] a[b][c] \
    a[0][b] a[1][b] a[0][c] a[][b] a[][] a%5B%5D a%5bb%5d a[b][c][d][e][f][g][h] a.b a_b a+b +a a[b.c] a[+] a[+b] a[ a] a[b \
    a[b]c a[b][c [a] [] a[[b]] toString a[constructor] __proto__ a;b %zz %F1 %C3%B1 ñ a%00b ?a  ";

const VALUES: &str = "=1 =2 =x =x+y =%20 =%26 =a=b =a,b =1;c=2 =% =%zz+%41 =%F1 =%C3%B1 =%E2%82 =😀 =[1] =%5B%zz =]=1 = = ";

/// What sets one parser apart from the others.
const QUERIES: &str = "id=1&ID=2&Id=3 ñ=1&Ñ=2 ß=1&SS=2&ẞ=3 ı=1&I=2&ſ=3&s=4 ǆ=1&ǅ=2 a a&a=1 a[]&a[]=1 a[b] a&a[]=1 = =1 a=1;b=2 \
    a=ñ%F1 a=日%41%zz a=ñ%+41 ñ%+41=1 a=%ED%A0%BD a=%EF%BB%BFx a[>=]=1 a=b[c]=1 a=b%5D=1 a[][b]=1&a[][c]=2&a[][b]=3 \
    a[][b][c]=1&a[][b][d]=2&a[][b][c]=3 a[][b][]=1&a[][b][]=2 a[%F1]=1 a[][%F1]=1&a[][%F1]=2 a%0A[]b=1 a[]%0Ab=1";

/// Indices around the limits of `qs` and of Express 4, and the names that every JavaScript object has.
const EXPRESS_NAMES: &str = "a a a[] a[0] a[1] a[20] a[21] a[999] a[1000] a[1001] a[b] a[][1000] a[999][999] a[999][b] \
    a[1000][] a[1000][b] [999] [1000] constructor constructor[prototype][b] toString toString[] hasOwnProperty \
    hasOwnProperty[b] __proto__ __proto__[b] [__proto__] a[constructor] a[toString] a[hasOwnProperty] a[length] \
    a[__proto__] a[__proto__][b] a[][__proto__] a[b][__proto__] a[1000][__proto__]";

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
    ascii
        .chain(TEXTS.split(' ').map(String::from))
        .chain(mixed)
        .chain(PATHS.map(String::from))
        .collect()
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
        .chain(
            [
                "",
                "a %20",
                "20%+discount",
                "%-0",
                "%+g",
                "ñ%20",
                "%EF%BB%BF%EF%BB%BFa",
                "\u{FEFF}a",
                "\u{FEFF}%20",
            ]
            .map(String::from),
        )
        .chain(mixed)
        .collect()
}

pub fn to_parse() -> Vec<String> {
    let long = [("a=1&", 20), ("a=1&", 21), ("a[]=1&", 21), ("a[b][]=1&", 25)]
        .map(|(param, count)| param.repeat(count));
    let single = NAMES.split(' ').map(|name| format!("{name}=1"));
    let mixed = random(420 * scale(), 5, |pick| [pick(NAMES), pick(VALUES)].concat(), "&");
    let indexed = |end| (0..25).map(|index| format!("a[{index}]{end}=1&")).collect::<String>();
    let deep = [31, 32, 64].map(|depth| format!("a{}=1", "[b]".repeat(depth)));
    let special = QUERIES.split(' ').map(String::from).chain(["", "[b]"].map(indexed)).chain(deep);
    single.chain(long).chain(mixed).chain(special).chain(["a=1& b=2; c".into()]).collect()
}

/// Each character in a query, as a browser would send it.
pub fn to_admit() -> Vec<String> {
    let characters = (' '..='~').filter(|&found| found != '#').chain(['ñ']);
    characters.map(|found| sets::SPECIAL_QUERY.encode(format!("a={found}"))).collect()
}

/// Long lists and reserved names, which only Express needs recorded.
pub fn for_express() -> Vec<String> {
    // Each parameter has its number in place of a `#`.
    let numbered = |param: &str, count: usize| {
        let params = (0..count).map(|index| param.replace('#', &index.to_string()));
        params.collect::<Vec<_>>().join("&")
    };
    let long = ["id=#", "a[]=#", "a[#]=1"]
        .into_iter()
        .flat_map(|param| [25, 1_000].map(|count| numbered(param, count)));
    let clashing = ["a[]=x", "a[999]=x", "a[1000]=x", "a[b]=x"]
        .map(|last| format!("{}&{last}", numbered("a=1", 999)));
    let deep = numbered("a[999][999][999]=1", 1_000);
    let single = EXPRESS_NAMES.split(' ').map(|name| format!("{name}=1"));
    let mixed =
        random(300 * scale(), 6, |pick| [pick(EXPRESS_NAMES), pick("=1 =2 =3 =")].concat(), "&");
    let mut inputs: Vec<_> =
        long.chain(clashing).chain([deep]).chain(single).chain(mixed).collect();
    inputs.sort();
    inputs.dedup();
    inputs
}

/// What the copied lines of code are tried on. Encoders get the first two.
pub const FOR_CODE: [&str; 3] = [
    "\"q\" 's' \\ \\\\ \\n \\u0022 \\u000a $a ${b} {$c} #{d} #$e #@f `g` \\(h) $(i) “j” ‘k’ !l ?> */ \n\r\t\0\u{2028}\u{202E}\u{FEFF}\u{E0001} ñ😀 & +",
    "a%C3%B1o+%26%22\\",
    "50% %F1",
];
