// The longest stall and the memory for awkward shapes of file, through counting, filtering and scrolling.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, testInNewTab as test } from "../tests/e2e/app.ts";
import { exposeMemory } from "../tests/e2e/memory.ts";
import { ROOT } from "../tests/e2e/server.ts";

/** How long the search for problems is watched, at most. */
const CHECKING_MS = 2_000;

const lines = (count: number, line: (index: number) => string) =>
  `${Array.from({ length: count }, (_, index) => line(index)).join("\n")}\n`;
const har = (count: number, text: string) => {
  const entry = { request: { url: "https://e.example/?a=1" }, response: { status: 200, content: { text } } };
  return JSON.stringify({ log: { entries: Array(count).fill(entry) } });
};

const SHAPES: Record<string, () => string> = {
  "5,000,000 tiny records": () => "/a?a=1\n".repeat(5_000_000),
  "short log lines": () =>
    lines(600_000, (n) => `::1 - - [01/Mar/2026:10:00:00 +0100] "GET /a?a=${n % 99} HTTP/1.1" 200 5`),
  "a sheet": () =>
    `name;owner;url\n${lines(400_000, (n) => `Spring ${n};Ana;https://e.example/Shop/${n}?a=${n % 99}`)}`,
  "JSON lines": () =>
    lines(200_000, (n) => JSON.stringify({ ts: 1772359331, method: "GET", url: `/p?a=${n % 99}`, status: 200 })),
  "distinct values": () => lines(400_000, (n) => `/${n}?a=${n}&n${n}=1`),
  "400 legacy lines of 20 KB": () => lines(400, () => `/?${"a=%F1b&".repeat(2_850)}`),
  "10 legacy lines of 2 MB": () => lines(10, () => `/?${"a=%F1b&".repeat(285_000)}`),
  "legacy names": () => lines(100, () => `/?a=1&${"%F1b=1&".repeat(9_000)}`),
  "one value of 2 MB": () => lines(30, (n) => `/?a=${n}${"%F1b".repeat(490_000)}`),
  "one path of 2 MB": () => lines(30, (n) => `/${n}${"/%C3%B1".repeat(280_000)}?a=1`),
  "user info in 2 MB": () => lines(10, () => `https://u:p@e.example/?${"a=b&".repeat(490_000)}`),
  "words of 2 MB": () => lines(10, () => `${"k=v /x ".repeat(280_000)} https://e.example/?a=1`),
  "JSON lines of 2 MB": () => lines(10, () => `{${'"k":"v",'.repeat(240_000)}"url":"/?a=1"}`),
  "rows of 2 MB": () => `url,n\n${lines(10, () => `"/?a=1",${"1,".repeat(990_000)}`)}`,
  "a HAR with large responses": () => har(20, '<p class="a">'.repeat(300_000)),
  "no links": () => lines(500_000, () => "nothing to see here, = / :"),
};

/** Runs in the page, from the next `change` of the file input. Gives each step's longest stall. */
async function watch(checkingMs: number): Promise<string> {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const stalls: string[] = [];
  const during = async (name: string, act: () => void, isDone: (elapsed: number) => boolean) => {
    const begun = performance.now();
    let [last, longest] = [begun, 0];
    act();
    do {
      await new Promise((later) => setTimeout(later));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    } while (!isDone(last - begun));
    stalls.push(`${name} ${longest.toFixed(0)} of ${(last - begun).toFixed(0)}`);
  };
  const isIdle = () => ["done", "failed"].includes(find("#table")?.dataset.state ?? "");
  await new Promise((begin) => addEventListener("change", begin, { once: true, capture: true }));
  await during("open", () => {}, isIdle);
  const megabytes = (globalThis as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength / 1e6;
  await during(
    "problems",
    () => {},
    (elapsed) => elapsed > checkingMs || !find("[data-checking]"),
  );
  await during("count", () => find("[data-param=a]")?.click(), isIdle);
  await during(
    "scroll",
    () => find("[role=grid]")?.scrollBy(0, 2_000),
    (elapsed) => elapsed > 100,
  );
  const type = () =>
    Object.assign(find("#filter") ?? new EventTarget(), { value: "zz" }).dispatchEvent(new Event("input"));
  await during("filter", type, isIdle);
  return `memory ${megabytes.toFixed(0)} MB; stalls in ms: ${stalls.join(", ")}`;
}

for (const [name, content] of Object.entries(SHAPES)) {
  test(`a file of this shape: ${name}`, async ({ page, site }) => {
    const [path, text] = [join(ROOT, "target/logs/shape.txt"), content()];
    mkdirSync(join(ROOT, "target/logs"), { recursive: true });
    writeFileSync(path, text);
    await exposeMemory(page);
    await new App(page).open(site.url);
    const result = await page.evaluateHandle(`({ done: (${watch})(${CHECKING_MS}) })`);
    await page.locator("#file").setInputFiles(path);
    const measured = await result.evaluate((held) => (held as { done: Promise<string> }).done);
    console.log(`${name}, ${(text.length / 1e6).toFixed(0)} MB: ${measured}`);
  });
}
