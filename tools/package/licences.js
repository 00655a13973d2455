// Gathers the licence notices of everything that is compiled into the page.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

/** @type {(command: string) => string} */
const cargo = (command) => execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1e8 });

/** @returns {Crate[]} */
function shippedCrates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --locked --features ui --target ${target} --edges normal,no-proc-macro --prefix none`);
  const shipped = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --locked --features ui --filter-platform ${target} --format-version 1`);
  /** @type {Crate[]} */
  const crates = JSON.parse(metadata).packages;
  return crates.filter((crate) => shipped.has(`${crate.name} v${crate.version}`));
}

/** @returns {string} */
export function licenceNotices() {
  const crates = shippedCrates();
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const crate of crates) {
    const folder = dirname(crate.manifest_path);
    const files = readdirSync(folder, { withFileTypes: true });
    for (const file of files.filter(
      (entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name),
    )) {
      const text = readFileSync(join(folder, file.name), "utf8").replaceAll("\r", "").trim();
      holders.set(text, [...(holders.get(text) ?? []), crate.name]);
    }
  }
  const list = crates.map(({ name, version, license, authors }) => {
    const names = authors.map((author) => author.replace(/ *<.*/, "")).join(", ");
    return `${name} ${version}: ${license}${names && `, by ${names}`}`;
  });
  const tableSources = readFileSync("docs/charsets.md", "utf8").match(/^\| Source \|.*\n(\|.*\n)+/m)?.[0];
  if (!tableSources) throw new Error("docs/charsets.md no longer credits the charset tables");
  return [
    `Urlens includes Rust's standard library (MIT OR Apache-2.0) and these crates:\n\n${list.join("\n")}`,
    `Its charset tables were counted from:\n\n${tableSources.trim()}`,
    "Its look-alike letters come from the confusables of UTS 39, © Unicode, Inc., under the Unicode License v3.",
    ...[...holders].map(([text, names]) => `${names.join(", ")}:\n\n${text}`),
  ].join(`\n\n${"=".repeat(78)}\n\n`);
}
