// The code that builds a link or sends a request.

import { expect, test } from "./app.ts";

test("a link's code comes first, in the first remembered language, and runs here", async ({ app, page }) => {
  await app.paste("See https://a.example/find?2=b&q=C%2B%2B+%26+%22x%22&1=a#top today");
  await expect(page.locator("#code-language")).toHaveValue("js");
  await expect(app.result("js.decodeURIComponent")).toHaveText('https://a.example/find?2=b&q=C+++&+"x"&1=a#top');
  await app.press("copy-build");
  await expect.poll(() => app.clipboard()).toContain("URLSearchParams");
  const printed: string[] = [];
  new Function("console", await app.clipboard())({ log: (link: string) => printed.push(link) });
  expect(printed).toEqual(["https://a.example/find?2=b&q=C%2B%2B+%26+%22x%22&1=a#top"]);
  await page.click("[data-language=js]");
  await expect(page.locator("#code-language")).toHaveValue("python");
});

test("a long program folds, and its copy is whole", async ({ app, page }) => {
  await app.paste(`https://a.example/?${Array.from({ length: 30 }, (_, index) => `p${index}=1`).join("&")}`);
  await page.locator("#code-language").selectOption("go");
  await expect(page.locator("#code")).toContainText("https://a.example/");
  await expect(page.locator("#code")).not.toContainText("p29");
  await app.press("copy-build");
  await expect.poll(() => app.clipboard()).toContain('{"p29", "1"},');
  await app.press("unfold-code");
  await expect(page.locator("#code")).toContainText("fmt.Println");
});

test("a request is sent by one of three clients, with its password masked only on screen", async ({ app, page }) => {
  await app.paste("https://a.example/?a=1");
  await page.locator("#code-language").selectOption("swift");
  await app.paste("curl https://a.example/login -u ana:Winter77 -d 'note=caf%C3%A9&password=Autumn88'");
  await expect(page.locator("#code-language option:not([hidden])")).toHaveText(["fetch", "requests", "curl"]);
  await page.locator("#code-language").selectOption("shell");
  await expect(page.locator("#code")).toContainText("'note=café'");
  expect(await app.outsideFields()).not.toMatch(/Winter|Autumn/);
  await app.press("copy-build");
  await expect.poll(() => app.clipboard()).toMatch(/ana:Winter77[\s\S]*password=Autumn88/);
});

test("the rows come first for a selected value, and a lone value has no code", async ({ app, page }) => {
  await app.paste("https://a.example/?q=1");
  await app.selectRow("q");
  await expect(page.locator(".language ~ .program")).toBeVisible();
  await app.paste("a%20b");
  await expect(page.locator("#code")).toHaveCount(0);
});

test("a phone's folded panel has no code until it is opened", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.paste(`https://a.example/?q=${"long".repeat(40)}`);
  await expect(page.locator("#code")).toHaveCount(0);
  await page.locator("summary", { hasText: "By language" }).click();
  await expect(page.locator("#code")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
