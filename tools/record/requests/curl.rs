//! Runs commands through the real Bash and the real curl, and records what reaches a server.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::{Value, json};

use super::server::Server;
use super::{commands, writers};
use crate::Result;

const FIXTURE: &str = "tests/recorded-curl.jsonl";
const WORK: &str = "target/record/curl";

/// Line 1 has the versions, and curl's options that take a value. Each further line is one command.
pub fn record() -> Result<()> {
    let server = Server::start()?;
    fs::create_dir_all(WORK)?;
    let work = fs::canonicalize(WORK)?;
    // Whatever host a command names, curl connects to this server alone.
    fs::write(
        work.join(".curlrc"),
        format!("connect-to = \"::127.0.0.1:{}\"\nmax-time = 5\n", server.port),
    )?;
    fs::write(work.join("body.txt"), "from=a+file")?;
    fs::write(work.join("ca.pem"), "")?;
    let run = |script: &str| run(script, &work);

    run("curl http://localhost")?;
    if server.take().is_empty() {
        return Err("curl does not reach the recording server".into());
    }
    let versions = [run("echo bash $BASH_VERSION")?, run("curl --version")?];
    let versions = versions.each_ref().map(|text| text.split('(').next().unwrap_or(text).trim());
    let options = options(&run("curl --help all")?);
    let mut lines =
        vec![json!({ "generator": "./x record", "versions": versions, "options": options })];
    for sample in [commands::all(), writers::for_curl()].concat() {
        run(&sample.command)?;
        lines.push(sample.with_arrived(server.take()));
    }
    println!("{versions:?}: {} commands", lines.len() - 1);
    Ok(fs::write(FIXTURE, lines.iter().map(|line| format!("{line}\n")).collect::<String>())?)
}

/// What `script` prints. It inherits no proxy or other setting.
fn run(script: &str, work: &Path) -> Result<String> {
    let output = Command::new("bash")
        .args(["-c", script])
        .current_dir(work)
        .env_clear()
        .envs([("LC_ALL", "C.UTF-8"), ("TOKEN", "t0ken"), ("BASE", "http://shop.example")])
        .env("PATH", format!("{}:/usr/bin:/bin", env::var("CURL_BIN")?))
        .env("CURL_HOME", work)
        .stdin(Stdio::null())
        .output()?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Whether each option in curl's help takes a value.
fn options(help: &str) -> serde_json::Map<String, Value> {
    let mut options = serde_json::Map::new();
    for line in help.lines() {
        let mut words = line.split_whitespace().map(|word| word.trim_end_matches(',')).peekable();
        let names: Vec<_> =
            std::iter::from_fn(|| words.next_if(|word| word.starts_with('-'))).collect();
        // The subject of `--help` is optional.
        let has_value = words.next().is_some_and(|next| next.starts_with(['<', '[']))
            && !names.contains(&"--help");
        options.extend(names.into_iter().map(|name| (name.to_owned(), has_value.into())));
    }
    options
}
