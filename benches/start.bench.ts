// A first visit on a slow line, up to a working page, beside the download of the same files.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { type Browser, type Page, test } from "@playwright/test";
import { ROOT, TYPES } from "../tests/e2e/server.ts";
import { percentile } from "./measure.ts";

const RUNS = 7;
const LINE = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };

/** Milliseconds from the start of a first visit to `url` until `isReady` holds and a frame is drawn. */
async function timeVisit(browser: Browser, url: string, isReady: string): Promise<number> {
  const page: Page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(`globalThis.ready = new Promise((done) => {
    const look = () => (${isReady} ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  })`);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate<number>("ready");
  await page.close();
  return time;
}

test("a first visit at 9 Mbit/s and 60 ms", async ({ browser }) => {
  const names = readdirSync(join(ROOT, "dist")).filter((name) => !name.startsWith("."));
  const files = new Map(names.map((name) => [`/${name}`, brotliCompressSync(readFileSync(join(ROOT, "dist", name)))]));
  const others = JSON.stringify(names.filter((name) => name !== "index.html"));
  const download = `<script>Promise.all(${others}.map(async (name) => (await fetch(name)).arrayBuffer()))
    .then(() => { globalThis.isThere = true; })</script>`;
  files.set("/download.html", brotliCompressSync(download));
  const server = createServer(({ url = "" }, response) => {
    const type = TYPES[extname(url)] ?? "application/octet-stream";
    response.writeHead(files.has(url) ? 200 : 404, { "content-type": type, "content-encoding": "br" });
    response.end(files.get(url));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const samples: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    samples[0].push(await timeVisit(browser, `${site}/index.html`, 'document.querySelector("#breakdown")'));
    samples[1].push(await timeVisit(browser, `${site}/download.html`, "globalThis.isThere"));
  }
  server.close().closeAllConnections();
  const [ours, alone] = samples.map((times) => percentile(times, 0.5));
  const bytes = names.reduce((sum, name) => sum + (files.get(`/${name}`)?.length ?? 0), 0);
  const transfer = (1e3 * bytes) / LINE.downloadThroughput;
  const over = (baseline: number) => `${baseline.toFixed(0)} ms, ${(ours / baseline).toFixed(2)}x`;
  console.log(
    `first visit: ${ours.toFixed(0)} ms; its bytes at the line's rate ${over(transfer)}; ` +
      `a page that only downloads them ${over(alone)}`,
  );
});
