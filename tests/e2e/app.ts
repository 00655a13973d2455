import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Site, serve } from "./server.ts";

/** The page as a user meets it. Every test goes through this. */
export class App {
  readonly page: Page;
  readonly plain: Locator;
  readonly encoded: Locator;
  readonly breakdown: Locator;
  readonly verdict: Locator;
  readonly answer: Locator;

  constructor(page: Page) {
    this.page = page;
    this.plain = page.locator("#plain");
    this.encoded = page.locator("#encoded");
    this.breakdown = page.locator("#breakdown");
    this.verdict = page.locator("[data-verdict]");
    this.answer = page.locator("[data-answer]");
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.breakdown.waitFor({ state: "attached" });
  }

  /** Pastes over all of a box, through the real clipboard. */
  async paste(text: string, box: Locator = this.encoded): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.press("ControlOrMeta+a");
    await box.press("ControlOrMeta+v");
  }

  /** Selects the first `stretch` of the plain text. */
  async select(stretch: string): Promise<void> {
    await this.plain.focus();
    await this.plain.evaluate((box: HTMLTextAreaElement, wanted) => {
      const start = box.value.indexOf(wanted);
      box.setSelectionRange(start, start + wanted.length);
    }, stretch);
  }

  /** Selects the first row of the breakdown that has this name. */
  async selectRow(name: string): Promise<void> {
    await this.breakdown
      .locator(`[data-field=name]:text-is(${JSON.stringify(name)})`)
      .first()
      .click();
  }

  /** The rows with this name, or of this kind after a colon. */
  rowsNamed(name: string): Locator {
    if (name.startsWith(":")) return this.breakdown.locator(`[data-part=${name.slice(1)}]`);
    const label = this.page.locator(`[data-field=name]:text-is(${JSON.stringify(name)})`);
    return this.breakdown.locator("[data-part]").filter({ has: label });
  }

  /** Presses a button of the first row with this name. */
  async pressIn(name: string, action: string): Promise<void> {
    await this.click(this.rowsNamed(name).first().locator(`[data-action=${action}]`));
  }

  async set(name: string, value: string): Promise<void> {
    await this.pressIn(name, "edit-value");
    await this.page.locator("[data-edit=value]").fill(value);
    await this.page.keyboard.press("Enter");
  }

  /** The page's markup without its text fields. */
  outsideFields(): Promise<string> {
    return this.page.locator("main").evaluate((main) => {
      const copy = main.cloneNode(true) as HTMLElement;
      for (const field of copy.querySelectorAll("textarea, [data-backdrop]")) field.remove();
      return copy.innerHTML + copy.textContent;
    });
  }

  async compare(second: string): Promise<void> {
    await this.press("tab-compare");
    await this.page.locator("#compare").fill(second);
  }

  selection(box: Locator): Promise<[number, number]> {
    return box.evaluate((area: HTMLTextAreaElement) => [area.selectionStart, area.selectionEnd]);
  }

  /** Presses a button, opening its menu first if it is in one. */
  async press(action: string, nth = 0): Promise<void> {
    await this.click(this.action(action).nth(nth));
  }

  async click(control: Locator): Promise<void> {
    const menu = control.locator("xpath=ancestor::details[not(@open)]/summary");
    if (await menu.count()) await menu.click();
    await control.click();
  }

  async switchLanguage(): Promise<void> {
    await this.click(this.page.locator("[data-lang]"));
  }

  async expectClipboard(text: string): Promise<void> {
    await expect.poll(() => this.clipboard()).toBe(text);
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  action(name: string): Locator {
    return this.page.locator(`[data-action="${name}"]`);
  }

  rule(name: string): Locator {
    return this.page.locator(`input[name=rule][value=${name}]`);
  }

  notice(kind: string): Locator {
    return this.page.locator(`[data-notice="${kind}"]`);
  }

  parts(kind: string, depth = 0): Locator {
    return this.page.locator(`[data-part="${kind}"][data-depth="${depth}"]`);
  }

  values(kind: string, depth = 0): Locator {
    return this.parts(kind, depth).locator("[data-field=value]");
  }

  row(id: string): Locator {
    return this.page.locator(`[data-function="${id}"]`);
  }

  result(id: string): Locator {
    return this.row(id).locator("[data-field=result]");
  }
}

export const STORAGE_KEY = "urlens.preferences";
/** All that a stored value may hold. */
const PREFERENCES =
  /^\{"version":1(,"lang":"e[ns]")?(,"languages":\[("(js|python|php|java|go|csharp|ruby|swift|dart|rust|shell)",?)*\])?\}$/;

/** Every test also proves that nothing left the tab while it ran. */
export const test = base.extend<{ app: App }, { site: Site }>({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site, context }, use) => {
    const traces: string[] = [];
    page.on("console", (message) => traces.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => traces.push(`error: ${error.message}`));
    const app = new App(page);
    await app.open(site.url);
    context.on("request", (request) => traces.push(`request: ${request.url()}`));
    const historyLength = await page.evaluate(() => history.length);

    await use(app);

    expect(traces).toEqual([]);
    const left = await page.evaluate(async () => ({
      address: location.href,
      title: document.title,
      history: [history.length, history.state],
      local: { ...localStorage },
      stored: [sessionStorage.length, document.cookie, window.name],
      databases: [await indexedDB.databases(), await caches.keys()],
    }));
    expect(left).toEqual({
      address: site.url,
      title: "Urlens",
      history: [historyLength, null],
      local: STORAGE_KEY in left.local ? { [STORAGE_KEY]: expect.stringMatching(PREFERENCES) } : {},
      stored: [0, "", ""],
      databases: [[], []],
    });
  },
});

export { expect };
