import { test as base, expect, type Locator, type Page, type ViewportSize } from "@playwright/test";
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

  /** Empties the page and the clipboard, and goes back to the first tab. */
  async clear(): Promise<void> {
    const texts = await this.page.evaluate(async () => {
      for (const action of ["clear", "tab-breakdown"])
        document.querySelector<HTMLElement>(`[data-action=${action}]`)?.click();
      scrollTo(0, 0);
      await navigator.clipboard.writeText("");
      await new Promise((drawn) => setTimeout(drawn));
      return [...document.querySelectorAll<HTMLTextAreaElement>("#plain, #encoded")].map((box) => box.value);
    });
    expect(texts).toEqual(["", ""]);
  }

  /** Pastes over all of a box, through the real clipboard. */
  async paste(text: string, box: Locator = this.encoded): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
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
    // Counting does not wait, and a row far down is built only after the scroll to it.
    await control.waitFor({ state: "attached" });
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

/** The page in one tab, with all that it has done since it was loaded. */
class WatchedTab {
  readonly app: App;
  readonly site: Site;
  /** Whether a test may have changed more than Clear takes back. */
  isUsed = true;
  private traces: string[] = [];
  private isLoading = false;
  private historyLength = 0;

  constructor(page: Page, site: Site) {
    this.app = new App(page);
    this.site = site;
    page.on("console", (message) => this.traces.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => this.traces.push(`error: ${error.message}`));
    page.context().on("request", (request) => this.isLoading || this.traces.push(`request: ${request.url()}`));
  }

  /** Loads the page as on a first visit. */
  async load(viewport: ViewportSize | null): Promise<void> {
    const { page } = this.app;
    if (page.url() === this.site.url) await page.evaluate(() => localStorage.clear());
    if (viewport) await page.setViewportSize(viewport);
    await page.mouse.move(0, 0);
    this.traces = [];
    this.isLoading = true;
    await this.app.open(this.site.url);
    this.isLoading = false;
    this.isUsed = false;
    this.historyLength = await page.evaluate(() => {
      scrollTo(0, 0);
      return history.length;
    });
  }

  async expectNothingLeft(): Promise<void> {
    const {
      app: { page },
      site,
      traces,
      historyLength,
    } = this;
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
  }
}

/** Gives each test a tab of its own, for its own locale, scripts or clock. `app` proves that nothing left it. */
export const testInNewTab = base.extend<{ app: App }, { site: Site; sharedTab: WatchedTab }>({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  sharedTab: [
    async ({ browser, site }, use, { project }) => {
      const { locale, viewport, permissions } = project.use;
      const page = await browser.newPage({ locale, viewport, permissions });
      await use(new WatchedTab(page, site));
      await page.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const tab = new WatchedTab(page, site);
    await tab.load(null);
    await use(tab.app);
    await tab.expectNothingLeft();
  },
});

/**
 * Runs the tests in one tab, since a new one takes longer than most of them. For `app` the page is
 * loaded again, and for `clearedApp` only cleared. Each proves that nothing left the tab.
 */
export const test = testInNewTab.extend<{ clearedApp: App }>({
  context: ({ sharedTab }, use) => use(sharedTab.app.page.context()),
  page: ({ sharedTab }, use) => use(sharedTab.app.page),
  app: async ({ sharedTab, viewport, locale, colorScheme, hasTouch }, use) => {
    expect([locale, colorScheme, hasTouch], "other options need testInNewTab").toEqual(["en-US", "light", false]);
    await sharedTab.load(viewport);
    sharedTab.isUsed = true;
    await use(sharedTab.app);
    await sharedTab.expectNothingLeft();
  },
  clearedApp: async ({ sharedTab, viewport }, use) => {
    if (sharedTab.isUsed) await sharedTab.load(viewport);
    await sharedTab.app.clear();
    await use(sharedTab.app);
    await sharedTab.expectNothingLeft();
  },
});

export { expect };
