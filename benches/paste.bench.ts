// Paste to painted frame, beside a bare page; and the WebAssembly's memory.

import type { Page } from "@playwright/test";
import { App, test } from "../tests/e2e/app.ts";
import { link, nextPaint, percentile, timeKey } from "./measure.ts";

/** The same two boxes, and nothing else. */
const BARE = `<!doctype html><meta charset="utf-8">
<style>textarea { width: 600px; height: 104px; font: 14px/1.55 "JetBrains Mono", monospace; word-break: break-all }</style>
<textarea id="plain" spellcheck="false"></textarea><textarea id="encoded" spellcheck="false"></textarea>
<script>encoded.oninput = () => { plain.value = decodeURIComponent(encoded.value) }</script>`;

const lines = (length: number) => `${link(99)}\n`.repeat(length / 100);
const INPUTS: [string, string, number][] = [
  ["one link", link(200), 41],
  ["100,000 characters, many lines", lines(100_000), 9],
  ["100,000 characters, one line", link(100_000), 9],
  ["1,000,000 characters, many lines", lines(1_000_000), 3],
  ["1,000,000 characters, one line", link(1_000_000), 3],
];

async function timePaste(page: Page, text: string): Promise<[number, number]> {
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
    const samples: [number, number][][] = [[], []];
    for (let run = 0; run < runs; run++) {
      for (const [index, tab] of [page, bare].entries()) samples[index].push(await timePaste(tab, text));
    }
    const median = (tab: number, paint: number) =>
      percentile(
        samples[tab].map((times) => times[paint]),
        0.5,
      );
    const [first, panels, theirs] = [median(0, 0), median(0, 1), median(1, 0)];
    const beside = (time: number) => `${time.toFixed(1)} ms (${(time / theirs).toFixed(2)}x)`;
    console.log(`${name}: painted ${beside(first)}, with panels ${beside(panels)}, bare ${theirs.toFixed(1)} ms`);
  }
});

/** Puts `text` into a box `times` times, and gives the WebAssembly's memory in MB. */
function memoryAfter(page: Page, id: string, text: string, times = 1): Promise<number> {
  return page.evaluate(
    async ([box, value, count]) => {
      const textarea = document.getElementById(box) as HTMLTextAreaElement;
      for (let done = 0; done < count; done++) {
        textarea.value = count > 1 ? value.replace("2", `${done}`) : value;
        textarea.dispatchEvent(new Event("input"));
        await new Promise((later) => setTimeout(later));
      }
      return (globalThis as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength / 1e6;
    },
    [id, text, times] as const,
  );
}

test("memory", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    Object.assign(WebAssembly, {
      async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
        const instance = await instantiate(module, imports);
        Object.assign(globalThis, { memory: instance.exports.memory });
        return instance;
      },
    });
  });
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
    ["emoji to encode", "plain", "😀".repeat(2_000_000)],
  ]) {
    await open();
    console.log(`memory at the limit, ${name}: ${(await memoryAfter(page, box, text)).toFixed(0)} MB`);
  }
  await open();
  const [early, late] = [
    await memoryAfter(page, "encoded", link(2_000), 100),
    await memoryAfter(page, "encoded", link(2_000), 1_000),
  ];
  console.log(`memory after 100 pastes: ${early.toFixed(2)} MB; after 1,000 more: ${late.toFixed(2)} MB`);
});
