// JavaScript's functions run in Chromium, and Express in Node. Given a file, it runs that in Chromium instead.

import { readFileSync } from "node:fs";
import { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { Socket } from "node:net";
import { chromium } from "@playwright/test";
import express4 from "express";
import express5 from "express5";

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

/** @type {(query: unknown) => void} */
let onQuery = () => {};

/** @type {Record<string, import("node:http").RequestListener>} */
const APPS = {
  "js.qs": express4().get("/", (request) => onQuery(request.query)),
  "js.querystring": express5().get("/", (request) => onQuery(request.query)),
};

/**
 * What a route finds in `req.query`. The request skips Node's HTTP parser, which refuses some of the inputs.
 * @type {(app: import("node:http").RequestListener, query: string) => Promise<string>}
 */
async function inExpress(app, query) {
  const request = Object.assign(new IncomingMessage(new Socket()), { method: "GET", url: `/?${query}` });
  const parsed = await new Promise((resolve) => {
    onQuery = resolve;
    app(request, new ServerResponse(request));
  });
  return `tree ${JSON.stringify(tree(parsed))}`;
}

function expressVersions() {
  const require = createRequire(import.meta.url);
  const [four, five] = ["express", "express5"].map((name) => require(`${name}/package.json`).version);
  // Each Express has a `qs` of its own.
  const qs = createRequire(require.resolve("express"))("qs/package.json").version;
  return `Express ${four} with qs ${qs}, Express ${five}, Node ${process.versions.node}`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
try {
  if (process.argv[2]) {
    const line = readFileSync(process.argv[2], "utf8");
    console.log(await page.evaluate(`{ const console = { log: (text) => text }; ${line} }`));
  } else {
    console.log(`Chromium ${browser.version()}, ${expressVersions()}`);
    for (const line of readFileSync(0, "utf8").split("\n").filter(Boolean)) {
      const [id, input] = line.split("\t");
      const text = Buffer.from(input, "hex").toString();
      const app = APPS[id.split(" ")[1]];
      console.log(await (app ? inExpress(app, text) : page.evaluate(inBrowser, [id, text])));
    }
  }
} finally {
  await browser.close();
}
