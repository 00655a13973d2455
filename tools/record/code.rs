//! Runs the programs that build a link or send a request, and holds the former to their formatters.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::{Value, json};
use urlens::code::Recipe;
use urlens::languages::Language;
use urlens::tree::{Masks, Tree};

use crate::requests::server::Server;
use crate::{Result, runtime};

const FIXTURE: &str = "tests/recorded-code.jsonl";
const LINKS: &str = include_str!("awkward-links.txt");
/// With a line of `~` between two.
const REQUESTS: &str = include_str!("awkward-requests.txt");
const WORK: &str = "target/record/code";
/// The only host that a request names. It stands for the recording server.
const HOST: &str = "shop.example";

/// Each line of the fixture has a text, and for each language its code and what that did.
pub fn record() -> Result<()> {
    let server = Server::start()?;
    fs::create_dir_all(WORK)?;
    // Whatever host a command names, curl connects to this server alone, and prints what it asked for.
    let settings = format!(
        "connect-to = \"::127.0.0.1:{}\"\nsilent\nmax-time = 1\nwrite-out = \"%{{url_effective}}\\n\"\n",
        server.port
    );
    fs::write(format!("{WORK}/.curlrc"), settings)?;
    let mut lines = Vec::new();
    for link in LINKS.lines() {
        recorded(link, |language, code| check_format(language, code).map(|()| Value::Null))?;
    }
    for link in LINKS.lines() {
        lines.push(recorded(link, |language, code| {
            Ok(json!({ "code": code, "printed": printed(language, code)?.trim_end_matches('\n') }))
        })?);
    }
    let links = lines.len();
    for request in REQUESTS.trim().split("\n~\n") {
        server.take();
        lines.push(recorded(request, |language, code| {
            let address = format!("127.0.0.1:{}", server.port);
            send(language, &code.replace(&format!("//{HOST}"), &format!("//{address}")))?;
            let arrived: Value =
                json!(server.take()).to_string().replace(&address, HOST).parse()?;
            Ok(json!({ "code": code, "arrived": arrived }))
        })?);
    }
    println!("{links} links in each language, and {} requests in each client", lines.len() - links);
    Ok(fs::write(FIXTURE, lines.iter().map(|line| format!("{line}\n")).collect::<String>())?)
}

fn recorded(text: &str, run: impl Fn(Language, &str) -> Result<Value>) -> Result<Value> {
    let tree = Tree::parse(text, Default::default());
    let recipe = tree
        .nodes()
        .find_map(|node| Recipe::of(node, Masks::none()))
        .ok_or(format!("no code for {text}"))?;
    let mut runs = serde_json::Map::new();
    for &language in recipe.languages() {
        let code = recipe.code(language);
        runs.insert(
            language.id().into(),
            run(language, &code).map_err(|error| format!("{code}\n{error}"))?,
        );
    }
    Ok(json!({ "text": text, "runs": runs }))
}

fn printed(language: Language, code: &str) -> Result<String> {
    let (runtime, file) = match language {
        Language::Shell => return send(language, code),
        Language::JavaScript => ("node", "main.mjs"),
        Language::Java => ("java", "Main.java"),
        Language::Go => ("go", "main.go"),
        _ => (language.id(), "main"),
    };
    Ok(String::from_utf8(runtime::run_program(runtime, file, code)??)?)
}

/// Runs code that makes a request, and gives what it prints. It inherits no proxy or other setting.
fn send(language: Language, code: &str) -> Result<String> {
    let (program, file) = match language {
        Language::JavaScript => ("node", "main.mjs"),
        Language::Python => ("python", "main.py"),
        _ => ("bash", "main.sh"),
    };
    fs::write(format!("{WORK}/{file}"), code)?;
    let path = format!("{}:{}", env::var("CURL_BIN")?, env::var("PATH")?);
    let mut command = Command::new(program);
    command.arg(file).current_dir(WORK).env_clear().stdin(Stdio::null());
    command.env("PATH", path).env("CURL_HOME", fs::canonicalize(WORK)?).env("LC_ALL", "C.UTF-8");
    let output = command.output()?;
    // curl fails on an https link, since the server has no TLS, but it prints the link all the same.
    if !output.stderr.is_empty() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Fails unless the language's usual formatter, with its default settings, leaves `code` as it is.
fn check_format(language: Language, code: &str) -> Result<()> {
    let gofmt = format!("{}/bin/gofmt", env::var("RUNTIMES")?);
    let biome = fs::canonicalize("node_modules/.bin/biome")?.display().to_string();
    let words: &[&str] = match language {
        Language::Go => &[&gofmt],
        Language::Rust => &["rustfmt", "--edition=2024"],
        Language::Python => &["ruff", "format", "--isolated", "-"],
        Language::JavaScript => &[&biome, "format", "--stdin-file-path=main.js"],
        _ => return Ok(()),
    };
    // Outside the project, so that its own settings do not apply.
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .current_dir(env::temp_dir())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn()?;
    child.stdin.take().ok_or("no input")?.write_all(code.as_bytes())?;
    let formatted = String::from_utf8(child.wait_with_output()?.stdout)?;
    if formatted == code {
        Ok(())
    } else {
        Err(format!("{} made it\n{formatted}", words[0]).into())
    }
}
