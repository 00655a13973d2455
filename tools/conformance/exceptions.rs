//! Where Urlens knowingly departs from web-platform-tests. An entry that passes, or that no longer
//! matches a case, fails the run.

pub struct Exception {
    pub suite: &'static str,
    pub input: &'static str,
    pub reason: &'static str,
}

const SEVERAL_LINES: &str = "a line break ends a link here, where a browser would skip it";

pub const EXCEPTIONS: &[Exception] = &[
    Exception { suite: "urltestdata", input: "http://example\t.\norg", reason: SEVERAL_LINES },
    Exception { suite: "urltestdata", input: "http://ho\nst/", reason: SEVERAL_LINES },
    Exception { suite: "urltestdata", input: "http://ho\rst/", reason: SEVERAL_LINES },
    Exception {
        suite: "urltestdata",
        input: "h\tt\nt\rp://h\to\ns\rt:9\t0\n0\r0/p\ta\nt\rh?q\tu\ne\rry#f\tr\na\rg",
        reason: SEVERAL_LINES,
    },
];
