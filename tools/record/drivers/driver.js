// JavaScript's functions run in Chromium, and the servers' parsers in Node. Given a file, it runs that in Chromium instead.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import querystring from "node:querystring";
import { chromium } from "@playwright/test";
import qs from "qs";

/** @type {(text: string) => string} */
const hex = (text) => Buffer.from(text).toString("hex");

/** @type {(value: unknown) => unknown} */
function tree(value) {
  if (typeof value === "string") return hex(value);
  if (Array.isArray(value)) return value.map(tree);
  return Object.fromEntries(Object.entries(value ?? {}).map(([key, inner]) => [hex(key), tree(inner)]));
}

/** @type {(request: string[]) => string} */
function inBrowser([id, text]) {
  if (id === "parse js.URLSearchParams") {
    /** @type {(part: string) => string} */
    const toHex = (part) =>
      Array.from(new TextEncoder().encode(part), (byte) => byte.toString(16).padStart(2, "0")).join("");
    const params = new URLSearchParams(`?${text}`);
    const lists = [...params.keys()].map((name) => [toHex(name), params.getAll(name).map(toHex)]);
    return `lists ${JSON.stringify(Object.fromEntries(lists))}`;
  }
  /** @type {Record<string, (input: string) => string>} */
  const functions = {
    "encode js.encodeURIComponent": encodeURIComponent,
    "encode js.encodeURI": encodeURI,
    "encode js.escape": escape,
    "encode js.URLSearchParams": (v) => new URLSearchParams({ v }).toString().slice(2),
    "decode js.decodeURIComponent": decodeURIComponent,
    "decode js.decodeURI": decodeURI,
    "decode js.unescape": unescape,
    "decode js.URLSearchParams": (v) => new URLSearchParams(`v=${v.replaceAll("&", "%26")}`).get("v") ?? "",
  };
  try {
    const units = functions[id](text).split("");
    return `utf16 ${units.map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0")).join("")}`;
  } catch (error) {
    return `error ${/** @type {Error} */ (error).name}`;
  }
}

/** @type {Record<string, (query: string) => unknown>} */
const IN_NODE = { "parse js.qs": qs.parse, "parse js.querystring": querystring.parse };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
try {
  if (process.argv[2]) {
    const line = readFileSync(process.argv[2], "utf8");
    console.log(await page.evaluate(`{ const console = { log: (text) => text }; ${line} }`));
  } else {
    const { version } = createRequire(import.meta.url)("qs/package.json");
    console.log(`Chromium ${browser.version()}, qs ${version}, Node ${process.versions.node}`);
    for (const line of readFileSync(0, "utf8").split("\n").filter(Boolean)) {
      const [id, input] = line.split("\t");
      const text = Buffer.from(input, "hex").toString();
      const parse = IN_NODE[id];
      console.log(parse ? `tree ${JSON.stringify(tree(parse(text)))}` : await page.evaluate(inBrowser, [id, text]));
    }
  }
} finally {
  await browser.close();
}
