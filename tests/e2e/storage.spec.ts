// The remembered preferences. That nothing else is stored is checked after every test, in app.ts.

import type { Page } from "@playwright/test";
import { App, expect, STORAGE_KEY, testInNewTab as test } from "./app.ts";

const USUAL = ["JavaScript", "Python", "PHP", "Java"];
const chosen = (page: Page) => page.locator(".chip[aria-pressed=true]");
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function openWith(page: Page, url: string, value: string): Promise<App> {
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, value]);
  const app = new App(page);
  await app.open(url);
  return app;
}

test("only the two choices are stored, and they come back", async ({ page, site }) => {
  const app = new App(page);
  await app.open(site.url);
  await app.paste("https://ana:secret@example.com/");
  await app.rule("strict").click();
  expect(await stored(page)).toEqual({});
  await app.switchLanguage();
  await page.locator("[data-language=php]").click();
  expect(await stored(page)).toEqual({ [STORAGE_KEY]: '{"version":1,"lang":"es","languages":["js","python","java"]}' });

  await app.open(site.url);
  await expect(app.action("clear")).toHaveText("Limpiar");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(chosen(page)).toHaveText(["JavaScript", "Python", "Java"]);
  await app.open(`${site.url}?lang=en`);
  await expect(app.action("clear")).toHaveText("Clear");
});

test("version 1 opens whole, and keeps a language that this release lacks", async ({ page, site }) => {
  const app = await openWith(page, site.url, '{"version":1,"lang":"es","languages":["cobol","go"]}');
  await expect(app.action("clear")).toHaveText("Limpiar");
  await page.locator("[data-language=ruby]").click();
  await expect(chosen(page)).toHaveText(["Go", "Ruby"]);
  expect((await stored(page))[STORAGE_KEY]).toContain('["cobol","go","ruby"]');
});

for (const damaged of ["", "{", "null", '{"version":1,"languages":7}', '{"lang":"es"}', '{"version":1,"lang":"xx"}']) {
  test(`a stored ${JSON.stringify(damaged)} gives the defaults, and is mended by the next choice`, async ({
    page,
    site,
  }) => {
    const app = await openWith(page, site.url, damaged);
    await expect(app.action("clear")).toHaveText("Clear");
    await expect(chosen(page)).toHaveText(USUAL);
    await app.switchLanguage();
    expect(await stored(page)).toEqual({ [STORAGE_KEY]: '{"version":1,"lang":"es"}' });
  });
}

test("a newer version is neither read nor overwritten", async ({ page, site }) => {
  const newer = '{"version":2,"lang":{"code":"es"}}';
  const app = await openWith(page, site.url, newer);
  await app.switchLanguage();
  await expect(app.action("clear")).toHaveText("Limpiar");
  expect(await stored(page)).toEqual({ [STORAGE_KEY]: newer });
});

test("the page works without storage", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  });
  const app = new App(page);
  await app.open(site.url);
  await app.switchLanguage();
  await expect(app.action("clear")).toHaveText("Limpiar");
});
