import type { Locator } from "@playwright/test";
import { type App, test as base, expect } from "./app.ts";

export function logOf(targets: string[]): string {
  return targets
    .map((target) => `192.0.2.1 - - [01/Mar/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 5\n`)
    .join("");
}

/** Three searches for one word in two charsets, a stray `%`, a formula, a password and a stray line. */
export const LOG = `${logOf([
  "/search?q=a%C3%B1o&page=2",
  "/search?q=a%F1o",
  "/search?q=50%+off",
  "/about",
  "/search?q=%3D1%2B1",
  "/login?user=ana&password=hunter2",
  "/search?q=a%c3%b1o",
])}logrotate: restarted\n`;

/** The card of an open file. */
export class FileCard {
  readonly app: App;
  readonly card: Locator;
  readonly rows: Locator;
  readonly filter: Locator;

  constructor(app: App) {
    this.app = app;
    this.card = app.page.locator("#table");
    this.rows = app.page.locator("[data-record]");
    this.filter = app.page.locator("#filter");
  }

  async open(content: string | Buffer, name = "access.log"): Promise<void> {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    await this.app.page.locator("#file").setInputFiles(file);
  }

  async expectRecords(count: number): Promise<void> {
    await expect(this.card).toHaveAttribute("data-state", "done", { timeout: 60_000 });
    await expect(this.card).toHaveAttribute("data-records", String(count));
  }

  async count(name: string): Promise<void> {
    await this.card.locator(`[data-param=${name}]`).click();
  }

  /** Ticks a value of the parameter that is counted. */
  async pick(value: string): Promise<void> {
    const text = this.app.page.locator(`[data-field=value]:text-is(${JSON.stringify(value)})`);
    await this.card.locator("[data-distinct]").filter({ has: text }).click();
  }

  /** Each listed value with its count. */
  values(): Promise<string[]> {
    return this.card
      .locator("[data-distinct='']")
      .evaluateAll((rows) =>
        rows.map((row) => `${row.querySelector("[data-field]")?.textContent} ${row.dataset.count}`),
      );
  }

  async save(action: string): Promise<string> {
    const [download] = await Promise.all([this.app.page.waitForEvent("download"), this.app.press(action)]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }
}

export const test = base.extend<{ file: FileCard }>({ file: ({ app }, use) => use(new FileCard(app)) });

/** Runs in the page. `json` is a list with the text of each file. */
export function dropFiles(json: string): void {
  const texts: string[] = JSON.parse(json);
  const dataTransfer = new DataTransfer();
  for (const [index, text] of texts.entries()) dataTransfer.items.add(new File([text], `dropped-${index + 1}.log`));
  document
    .querySelector("#encoded")
    ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}
