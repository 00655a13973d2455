// What tools/install.sh does on machines that it finds wanting. Each is a folder of stand-in programs.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./server.ts";

/** Calls `need` where the only programs are the basics and `programs`, each of which prints its text. */
function run(need: string, programs: Record<string, string>, settings: Record<string, string> = {}) {
  const home = test.info().outputPath("home");
  mkdirSync(home);
  for (const name of ["bash", "grep", "sed", "sort"]) {
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), join(home, name));
  }
  for (const [name, output] of Object.entries(programs)) {
    writeFileSync(join(home, name), `#!/bin/sh\necho "${output}"\n`, { mode: 0o755 });
  }
  const script = `set -euo pipefail; source tools/install.sh; ${need}`;
  const env = { HOME: home, PATH: home, ...settings };
  return spawnSync(join(home, "bash"), ["-c", script], { cwd: ROOT, env, encoding: "utf8" });
}

test("an old Rust is refused by name", () => {
  const { status, stderr } = run("need_rust", { cc: "", rustc: "rustc 1.63.0", rustup: "ran" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Rust 1.88 or newer")]);
});

test("an old Rust gives way to conda's", () => {
  expect(run("need_rust", { cc: "", rustc: "rustc 1.9.0", micromamba: "$*" }).stdout).toContain("rust=");
});

test("too old a Node is not installed", () => {
  const { stdout, stderr } = run("need_node", { "apt-cache": "Candidate: 18.19.0+dfsg-6", "apt-get": "ran" });
  expect([stdout, stderr]).toEqual(["", expect.stringContaining("Node 20 or newer")]);
});

test("a missing WebKit is said to be skipped", () => {
  const { status, stderr } = run("need_webkit", { id: "0" });
  expect([status, stderr]).toEqual([0, expect.stringContaining("skipping the WebKit tests")]);
});

test("a missing WebKit fails a run that requires it", () => {
  expect(run("need_webkit", { id: "0" }, { REQUIRE_WEBKIT: "1" }).status).toBe(1);
});
