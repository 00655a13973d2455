//! Runs `fetch` through the real Node, and `Invoke-WebRequest` through the real PowerShell.

use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::json;

use super::commands::{self, Sample};
use super::script_styles as styles;
use super::server::Server;
use super::writers;
use crate::Result;

const WORK: &str = "target/record/scripts";
/// The only host that a sample names. It stands for the recording server.
const HOST: &str = "shop.example";

pub fn record() -> Result<()> {
    let in_browsers = commands::in_styles(
        include_str!("typed-fetch.txt"),
        &[
            ("Chrome", styles::chrome_fetch),
            ("Chrome for Node", styles::chrome_fetch_for_node),
            ("Firefox", styles::firefox_fetch),
        ],
    );
    record_in("node", "fetch", "mjs", [in_browsers, writers::for_fetch()].concat())?;
    let in_browsers = commands::in_styles(
        include_str!("typed-powershell.txt"),
        &[("Chrome", styles::chrome_powershell), ("Firefox", styles::firefox_powershell)],
    );
    record_in(
        &env::var("POWERSHELL")?,
        "powershell",
        "ps1",
        [in_browsers, writers::for_powershell()].concat(),
    )
}

/// Line 1 of the fixture has the version. Each further line is one sample.
fn record_in(program: &str, name: &str, ending: &str, samples: Vec<Sample>) -> Result<()> {
    let server = Server::start()?;
    let address = format!("127.0.0.1:{}", server.port);
    fs::create_dir_all(WORK)?;
    let (home, file) = (fs::canonicalize(WORK)?, format!("{WORK}/sample.{ending}"));
    let run = |argument: &str| -> Result<String> {
        let mut command = Command::new(program);
        // It inherits no proxy or other setting.
        command.env_clear().env("PATH", env::var("PATH")?).env("HOME", &home);
        command.envs([("POWERSHELL_TELEMETRY_OPTOUT", "1"), ("POWERSHELL_UPDATECHECK", "Off")]);
        Ok(String::from_utf8(command.arg(argument).stdin(Stdio::null()).output()?.stdout)?)
    };
    let version = run("--version")?;
    let mut lines = vec![json!({ "generator": "./x record", "version": version.trim() })];
    for sample in samples {
        // A cookie's domain has no port.
        let code = sample.command.replace(&format!("//{HOST}"), &format!("//{address}"));
        fs::write(&file, code.replace(&format!("\"{HOST}\")"), "\"127.0.0.1\")"))?;
        run(&file)?;
        let arrived = json!(server.take()).to_string().replace(&address, HOST);
        lines.push(sample.with_arrived(serde_json::from_str(&arrived)?));
    }
    println!("{}: {} samples", version.trim(), lines.len() - 1);
    let fixture: String = lines.iter().map(|line| format!("{line}\n")).collect();
    Ok(fs::write(format!("tests/recorded-{name}.jsonl"), fixture)?)
}
