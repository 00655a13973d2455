//! Whatever follows the start of a request is read without loss, and any text survives a shell's quoting.

#![no_main]

use urlens::codec::Side;
use urlens::edit::Edit;
use urlens::secrets::redacted;
use urlens::tree::Role;
use urlens::tree::formats::lines;
use urlens::tree::shell::{Dialect, Shell};
use urlens::workbench::breakdown::{Breakdown, Settings};
use urlens::workbench::{Action, Caret, Focus, Typing, Workbench};

const STARTS: [&str; 16] = [
    "",
    "curl e.example/?a=1 ",
    "curl ^\"e.example/?a=1^\" ",
    "fetch(\"/?a=1\", {",
    "fetch('/', {headers: {a: '",
    "iwr http://e.example/?a=1 ",
    "$s = New-Object Microsoft.PowerShell.Commands.WebRequestSession\n$s.Cookies.Add((New-Object System.Net.Cookie(\"",
    "at=info method=GET path=",
    "Started GET ",
    "accept\n*/*\nhost\n",
    "POST /?a=1 HTTP/1.1\nHost: ",
    "> GET / HTTP/2\n< HTTP/2 200\n",
    "POST / HTTP/1.1\n\n--X\nContent-Disposition: form-data; name=",
    "192.0.2.1 - - \"GET /",
    "#Fields: cs-method cs-uri-stem cs-uri-query x-edge-location\nGET /",
    "{\"method\":\"GET\",\"url\":\"/",
];

libfuzzer_sys::fuzz_target!(|input: (u8, &str, &str)| {
    let (start, rest, typed) = input;
    let text = [STARTS[usize::from(start) % STARTS.len()], rest].concat();
    let visible = |text: &str| text.replace(char::is_whitespace, "");
    assert_eq!(visible(&lines::split(&text).collect::<String>()), visible(&text));

    let mut bench = Workbench::default();
    bench.apply(Action::Type(Side::Encoded, Typing::paste(&text)));
    let tree = &bench.document().tree;
    let focus = Focus::new(bench.document(), Caret { column: typed.len(), ..Caret::default() });
    Breakdown::of(&focus, Settings::default());
    if let Some(stepper) = focus.stepper() {
        Focus::new(bench.document(), stepper.next);
    }
    redacted(tree);
    for cure in bench.notices().iter().flat_map(|notice| notice.finding.cures()) {
        bench.preview(cure);
    }
    let parts = tree.requests().flat_map(|request| request.parts);
    for part in parts.filter(|part| !matches!(part.role(), Some(Role::Remark(_)))).take(10) {
        assert_eq!(Edit::Set(part.id(), part.text().to_owned()).apply(tree).as_ref(), Ok(&text));
        _ = Edit::Set(part.id(), typed.to_owned()).apply(tree);
    }

    let places = [
        (Dialect::Posix, ["", "'", "\"", "$'"]),
        (Dialect::Cmd, ["", "", "\"", "^\""]),
        (Dialect::PowerShell, ["", "", "'", "\""]),
    ];
    // cmd has no way to write a carriage return.
    let typed = typed.replace('\r', "");
    for (dialect, quotes) in places {
        for shell in quotes.map(|quote| Shell::new(dialect).after(quote)) {
            let spelled = shell.spell(&typed);
            assert_eq!((shell.read(&spelled), shell.after(&spelled)), (typed.clone(), shell));
        }
    }
});
