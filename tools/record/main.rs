//! Records what the real runtimes do, and runs the lines of code that the page copies: `./x record`.

mod code;
mod inputs;
mod languages;
mod lines;
mod requests;
mod runtime;
mod spreadsheet;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let only = std::env::args().nth(1);
    let is_wanted = |part: &str| only.as_ref().is_none_or(|only| only == part);
    if is_wanted("curl") {
        requests::curl::record()?;
    }
    if is_wanted("scripts") {
        requests::scripts::record()?;
    }
    if is_wanted("languages") {
        languages::record(None)?;
        lines::run_all()?;
    }
    if is_wanted("code") {
        code::record()?;
    }
    if is_wanted("spreadsheet") {
        spreadsheet::record()?;
    }
    if only.as_deref() == Some("javascript") {
        languages::record(Some(runtime::Driver::of("js.")?))?;
    }
    Ok(())
}
