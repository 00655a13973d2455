// From choosing a generated access log to the value counts of one parameter, beside plain JavaScript.

import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { App, expect, testInNewTab as test } from "../tests/e2e/app.ts";
import { exposeMemory } from "../tests/e2e/memory.ts";
import { ROOT } from "../tests/e2e/server.ts";
import { percentile } from "./measure.ts";

const RUNS = 5;
const WORDS = "red wine café año nuevo shoes C++ primer 日本 camera cheap 50% off garden chair niño São Paulo".split(
  " ",
);
const AGENTS = [
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36",
  "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  "curl/8.5.0",
];

/** In the combined format. Six lines in ten have a query, and one search in a hundred is in Latin-1. */
function writeLog(megabytes: number): string {
  let seed = 1;
  const below = (bound: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  const search = () => Array.from({ length: 1 + below(4) }, () => WORDS[below(WORDS.length)]).join(" ");
  const target = () => {
    const kind = below(10);
    if (kind < 4) return `/static/img/${below(50_000)}.png`;
    if (kind < 6) return `/product/${below(90_000)}?utm_source=mail&utm_campaign=spring-${below(20)}`;
    const query = below(100) === 0 ? "q=ni%F1o" : new URLSearchParams({ q: search() });
    return `/search?${query}&page=${1 + below(9)}&lang=es`;
  };
  mkdirSync(join(ROOT, "target/logs"), { recursive: true });
  const path = join(ROOT, `target/logs/access-${megabytes}.log`);
  const file = openSync(path, "w");
  for (let written = 0; written < megabytes * 1e6; ) {
    const line = () =>
      `192.0.2.${below(255)} - - [01/Mar/2026:10:${10 + below(50)}:${10 + below(50)} +0100] "GET ${target()} HTTP/1.1" ` +
      `200 ${below(90_000)} "${below(2) ? "-" : "https://shop.example/"}" "${AGENTS[below(AGENTS.length)]}"\n`;
    written += writeSync(file, Array.from({ length: 500 }, line).join(""));
  }
  closeSync(file);
  return path;
}

interface Timing {
  total: number;
  firstRows: number;
  longestStall: number;
  megabytes: number;
  commonest: number;
}

/** Times from the next `change` of the file input, or from now if `filter` is to be typed. */
function watch(filter: string | null): Promise<Timing> {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  return new Promise((done) => {
    const timing = { total: 0, firstRows: 0, longestStall: 0, megabytes: 0, commonest: 0 };
    let [begun, last, hasClicked] = [0, 0, filter !== null];
    const tick = () => {
      const now = performance.now();
      timing.longestStall = Math.max(timing.longestStall, now - last);
      last = now;
      if (!timing.firstRows && find("[data-record]")) timing.firstRows = now - begun;
      if (find("#table")?.dataset.state !== "done") return void setTimeout(tick);
      if (!hasClicked) {
        hasClicked = true;
        find("[data-param=q]")?.click();
        return void setTimeout(tick);
      }
      timing.commonest = Number(find("[data-distinct]")?.dataset.count);
      timing.megabytes = (globalThis as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength / 1e6;
      requestAnimationFrame(() => setTimeout(() => done({ ...timing, total: performance.now() - begun })));
    };
    const begin = () => {
      begun = last = performance.now();
      setTimeout(tick);
    };
    if (filter === null) return addEventListener("change", begin, { once: true, capture: true });
    begin();
    Object.assign(find("#filter") ?? {}, { value: filter });
    find("#filter")?.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

async function timeUrlens(page: Page, path: string): Promise<Timing> {
  const timing = await page.evaluateHandle(`({ done: (${watch})(null) })`);
  await page.locator("#file").setInputFiles(path);
  return timing.evaluate((own) => (own as { done: Promise<Timing> }).done);
}

async function timePlain(page: Page, path: string): Promise<[number, number]> {
  await page.goto("about:blank");
  await page.setContent('<input type="file">');
  await page.locator("input").setInputFiles(path);
  return page.locator("input").evaluate(async (input: HTMLInputElement): Promise<[number, number]> => {
    const begun = performance.now();
    const counts = new Map<string, number>();
    for (const line of ((await input.files?.[0].text()) ?? "").split("\n")) {
      const start = line.indexOf(" ", line.indexOf('"')) + 1;
      const value = new URL(line.slice(start, line.indexOf(" ", start)), "http://host").searchParams.get("q");
      if (value !== null) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const sorted = [...counts].sort((left, right) => right[1] - left[1]);
    // It garbles the values in Latin-1, so only a value without them can be compared.
    return [
      performance.now() - begun,
      Math.max(
        ...sorted
          .filter(([value]) => !value.includes("ni"))
          .slice(0, 1)
          .map(([, n]) => n),
      ),
    ];
  });
}

test("an access log, from choosing it to the counts of one parameter", async ({ page, context, site }) => {
  await exposeMemory(page);
  const plain = await context.newPage();
  for (const megabytes of [10, 100]) {
    const path = writeLog(megabytes);
    const [ours, theirs]: [Timing[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      await page.bringToFront();
      await new App(page).open(site.url);
      ours.push(await timeUrlens(page, path));
      await plain.bringToFront();
      const [time, commonest] = await timePlain(plain, path);
      theirs.push(time);
      expect(ours[run].commonest).toBeGreaterThanOrEqual(commonest);
    }
    await page.bringToFront();
    const filtered = await page.evaluate(watch, "año n");
    const again = await timeUrlens(page, path);
    const median = (times: number[]) => percentile(times, 0.5);
    const [total, baseline] = [median(ours.map((own) => own.total)), median(theirs)];
    const worst = (key: keyof Timing) => Math.max(...ours.map((own) => own[key])).toFixed(0);
    console.log(
      `${megabytes} MB: ${total.toFixed(0)} ms, plain JavaScript ${baseline.toFixed(0)} ms, ${(total / baseline).toFixed(2)}x; ` +
        `at worst first rows ${worst("firstRows")} ms and a stall of ${worst("longestStall")} ms; ` +
        `filter ${filtered.total.toFixed(0)} ms with a stall of ${filtered.longestStall.toFixed(0)} ms; ` +
        `memory ${filtered.megabytes.toFixed(1)} MB, opened again ${again.megabytes.toFixed(1)} MB`,
    );
  }
});
