import type { Page } from "@playwright/test";
import { App, expect, testInNewTab as test } from "./app.ts";

test("once loaded, the browser refuses every request", async ({ page, site }) => {
  await new App(page).open(site.url);
  const outcomes = await page.evaluate(() => {
    const load = (element: HTMLImageElement | HTMLScriptElement) =>
      new Promise((settle) => {
        element.onload = () => settle("loaded");
        element.onerror = () => settle("refused");
        element.src = "boot.js/leak";
        document.body.append(element);
      });
    const fetched = fetch("leak").catch(() => "refused");
    return Promise.all([fetched, load(new Image()), load(document.createElement("script"))]);
  });
  expect(outcomes).toEqual(["refused", "refused", "refused"]);
  expect(site.requests.filter((path) => path.includes("leak"))).toEqual([]);
});

test("nothing that could send text away is on", async ({ app }) => {
  for (const box of [app.plain, app.encoded]) {
    const state = await box.evaluate((area: HTMLTextAreaElement) => [area.spellcheck, area.autocomplete]);
    expect(state).toEqual([false, "off"]);
  }
  expect(await app.page.evaluate(() => document.body.translate)).toBe(false);
});

test("the switch changes the language and keeps the text", async ({ app }) => {
  await app.paste("50%");
  await app.switchLanguage();
  await expect(app.notice("stray-percent")).toContainText("carácter 3");
  await expect(app.page.locator("html")).toHaveAttribute("lang", "es");
  await expect(app.encoded).toHaveValue("50%");
  await expect(app.page.locator("[data-lang]")).toBeFocused();
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the page is Spanish unless ?lang= says otherwise", async ({ page, site }) => {
    const app = new App(page);
    await app.open(site.url);
    await expect(app.action("clear")).toHaveText("Limpiar");
    await app.open(`${site.url}?lang=EN`);
    await expect(app.action("clear")).toHaveText("Clear");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("nothing overflows", async ({ app }) => {
    await app.switchLanguage();
    await app.paste(`https://u:p@${"h".repeat(60)}.example/${"s".repeat(80)}?${"n".repeat(80)}=${"v+".repeat(80)}%`);
    for (const action of ["clear", "undo", "tab-servers", "tab-bytes"]) {
      await app.press(action);
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth), action).toBe(360);
    }
  });

  test("six controls come before the first box, and the rest are within reach", async ({ app, page }) => {
    const controls = page.locator(":is(button, input, select, summary, textarea):visible");
    const { y } = (await app.encoded.boundingBox()) ?? { y: Infinity };
    const tops = await controls.evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top));
    expect(tops.filter((top) => top < y)).toHaveLength(6);
    await app.press("example", 1);
    await app.click(page.locator("#line-by-line"));
    await page.keyboard.press("Escape");
    for (const title of ["By language", "Symbols"]) await page.locator("summary", { hasText: title }).click();
    await expect(app.row("php.urlencode")).toBeVisible();
    await expect(page.locator("[data-symbol]:visible")).toHaveCount(35);
  });
});

/** Opens the page with its WebAssembly held back, and gives the function that lets it through. */
async function openSlowly(page: Page, url: string): Promise<() => Promise<void>> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveCount(2);
  };
}

test("text pasted before the WebAssembly arrives is kept", async ({ page, site }) => {
  const arrive = await openSlowly(page, site.url);
  const app = new App(page);
  await app.paste("red+wine");
  await arrive();
  await expect(app.plain).toHaveValue("red wine");
  await expect(app.encoded).toBeFocused();
  expect(await app.selection(app.encoded)).toEqual([8, 8]);
  await expect(page.locator("[data-action=undo]:enabled")).toHaveCount(0);
});

test("of early text in both boxes, Undo brings back the other", async ({ page, site }) => {
  const arrive = await openSlowly(page, site.url);
  const app = new App(page);
  await app.encoded.fill("first%21");
  await app.plain.fill("second one");
  await arrive();
  await expect(app.encoded).toHaveValue("second%20one");
  await app.press("undo");
  await expect(app.encoded).toHaveValue("first%21");
});

test("a composition that spans the start is typed once", async ({ page, site, context }) => {
  const arrive = await openSlowly(page, site.url);
  const app = new App(page);
  const session = await context.newCDPSession(page);
  await app.plain.focus();
  await session.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
  await arrive();
  await session.send("Input.insertText", { text: "日本" });
  await expect(app.encoded).toHaveValue("%E6%97%A5%E6%9C%AC");
});

test("without WebAssembly the page says what it needs", async ({ page, site }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto(site.url);
  await expect(page.getByText("It needs WebAssembly")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});
