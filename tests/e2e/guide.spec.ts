import { expect, test } from "./app.ts";

test("the guide's tables and samples are filled in by the core", async ({ app, page }) => {
  await app.press("guide");
  await expect(page.locator(".topic summary").first()).toBeInViewport();
  await expect(page.locator(".rule-table tbody tr").first().locator("td")).toHaveText(["!'()*-._~", "%20"]);
  await expect(page.locator(".symbol-table tbody tr")).toHaveCount(35);
  await expect(page.locator("#guide pre")).toHaveCount(4);
  await expect(page.locator("#guide")).toContainText("https://a%C3%B1o.example/a%2520b?c%5B%5D=d%20e");
  await expect(page.locator("#guide")).toContainText("id[]=4&id[]=7");
});

test("what the guide says of this browser is true", async ({ app }) => {
  const seen = await app.page.evaluate(() => [new URL("https://example.com/a|b").pathname, new URL("mailto:a{b").href]);
  expect(seen).toEqual(["/a%7Cb", "mailto:a{b"]);
});

test("a usual mistake loads with its warning, in either language", async ({ app, page }) => {
  await app.switchLanguage();
  await app.press("guide");
  await page.getByText("Errores habituales").click();
  await app.press("load-mistake", 2);
  await expect(app.notice("unencoded-nested-url")).toBeInViewport();
});
