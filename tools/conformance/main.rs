//! Holds the core to other people's test data, read in place: `./x conformance DIR`.

mod charsets;
mod exceptions;
mod wpt;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let data = PathBuf::from(std::env::args_os().nth(1).ok_or("name the data folder")?);
    let mut holds = wpt::run(&data.join("wpt"))?;
    for list in &charsets::WORD_LISTS {
        holds &= charsets::run(&data, list)?;
    }
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
