// Paste to painted frame, beside a bare page; and the WebAssembly's memory.

import type { Page } from "@playwright/test";
import { App, testInNewTab as test } from "../tests/e2e/app.ts";
import { exposeMemory, memoryAfter } from "../tests/e2e/memory.ts";
import { link, nextPaint, percentile, timeKey } from "./measure.ts";

const FRAME = 1_000 / 60;

/** Two textareas and nothing else. They get the size and text style of ours. */
const BARE = `<!doctype html><meta charset="utf-8">
<textarea id="plain" spellcheck="false"></textarea><textarea id="encoded" spellcheck="false"></textarea>
<script>encoded.oninput = () => { plain.value = decodeURIComponent(encoded.value) }</script>`;

async function copyStyle(from: Page, to: Page): Promise<void> {
  const style = await from.locator("#encoded").evaluate((box) => {
    const computed = getComputedStyle(box);
    const names = [...computed].filter((name) =>
      /^(font|line-height|word|white-space|text-wrap|overflow|scrollbar|padding|box-sizing|width|height)/.test(name),
    );
    return names.map((name) => `${name}: ${computed.getPropertyValue(name)}`).join(";");
  });
  await to.locator("textarea").evaluateAll((boxes, text) => {
    for (const box of boxes) box.style.cssText = text;
  }, style);
}

const lines = (length: number) => `${link(99)}\n`.repeat(length / 100);
const INPUTS: [string, string, number][] = [
  ["one link", link(200), 41],
  ["60 parameters", link(2_050), 21],
  ["100,000 characters, many lines", lines(100_000), 9],
  ["100,000 characters, one line", link(100_000), 9],
  ["1,000,000 characters, many lines", lines(1_000_000), 5],
  ["1,000,000 characters, one line", link(1_000_000), 5],
];

async function timePaste(page: Page, text: string): Promise<number> {
  await page.bringToFront();
  await page.locator("#encoded").clear();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await nextPaint(page);
  return timeKey(page, "ControlOrMeta+v", "paste");
}

test("paste to painted frame", async ({ page, context, site }) => {
  await new App(page).open(site.url);
  const bare = await context.newPage();
  await bare.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body: BARE }));
  await bare.goto(`${site.url}bare`);
  for (const [name, text, runs] of INPUTS) {
    // It warms both pages up, and gives our boxes the height that they have with this text.
    await timePaste(page, text);
    await copyStyle(page, bare);
    await timePaste(bare, text);
    const samples: number[][] = [[], []];
    for (let run = 0; run < runs; run++) {
      for (const [index, tab] of [page, bare].entries()) samples[index].push(await timePaste(tab, text));
    }
    const [ours, theirs] = samples.map((times) => percentile(times, 0.5));
    const ratio = (ours / Math.max(theirs, FRAME)).toFixed(2);
    console.log(
      `${name}: ${ours.toFixed(1)} ms, bare ${theirs.toFixed(1)} ms, ${ratio}x the longer of that and a frame`,
    );
  }
});

test("memory", async ({ page, site }) => {
  await exposeMemory(page);
  const open = async () => {
    await new App(page).open(site.url);
    // Laying the text out takes long, and none of the WebAssembly's memory.
    await page.locator(".boxes").evaluate((boxes) => boxes.style.setProperty("display", "none"));
  };
  for (const [name, box, text] of [
    ["one link", "encoded", link(2_000_000)],
    ["many lines", "encoded", lines(2_000_000)],
    ["all %", "encoded", "%".repeat(2_000_000)],
    ["nested links", "encoded", "https://a.example/?u=".repeat(95_000)],
    ["a JSON list", "encoded", `[${"0,".repeat(999_998)}0]`],
    ["short parameters", "encoded", `/?${"a=1&".repeat(499_999)}`],
    ["passwords", "encoded", `/?${"pwd=%41&".repeat(249_999)}`],
    ["segments", "encoded", "/a".repeat(1_000_000)],
    ["emoji to encode", "plain", "😀".repeat(2_000_000)],
  ]) {
    await open();
    const alone = await memoryAfter(page, box, [text]);
    for (const action of ["copy-json", "copy-redacted", "copy-defanged", "tab-bytes", "tab-servers", "tab-json"]) {
      await page.evaluate((name) => document.querySelector<HTMLElement>(`[data-action=${name}]`)?.click(), action);
    }
    await page.locator("#tab-compare").click();
    await page.locator("#compare").evaluate((field) => field.style.setProperty("display", "none"));
    const withAll = await memoryAfter(page, "compare", [`${text.slice(0, -2)}zz`]);
    console.log(
      `memory at the limit, ${name}: ${alone.toFixed(0)} MB; ${withAll.toFixed(0)} MB with every tab and copy`,
    );
  }
  await open();
  const pastes = (count: number) => Array.from({ length: count }, (_, run) => link(2_000).replaceAll("2F", `2F${run}`));
  const early = await memoryAfter(page, "encoded", pastes(100));
  const late = await memoryAfter(page, "encoded", pastes(1_000));
  console.log(`memory after 100 pastes: ${early.toFixed(2)} MB; after 1,000 more: ${late.toFixed(2)} MB`);
});
