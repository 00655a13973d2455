// A panic kills the program. These tests cause one, so they go without the fixture that forbids errors.

import type { Page } from "@playwright/test";
import { App, expect, testInNewTab as test } from "./app.ts";

/** Leptos panics if the browser fails to make an element. */
async function failNextElement(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { cloneNode } = Node.prototype;
    const { createElement } = Document.prototype;
    const failOnce = () => {
      Node.prototype.cloneNode = cloneNode;
      Document.prototype.createElement = createElement;
      throw new Error("out of elements");
    };
    Node.prototype.cloneNode = failOnce;
    Document.prototype.createElement = failOnce;
  });
}

test("after a panic the page says so, drops its stale results and keeps the pasted text", async ({ page, site }) => {
  const app = new App(page);
  await app.open(site.url);
  await app.paste("stale text", app.plain);
  await expect(app.encoded).toHaveValue("stale%20text");
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));

  await failNextElement(page);
  await app.paste("https://example.com/?fresh=a%20b");

  await expect(page.getByRole("alert")).toContainText("Urlens has stopped");
  expect(errors[0]).toBe("unreachable");
  await expect(app.encoded).toHaveValue("https://example.com/?fresh=a%20b");
  await expect(app.plain).toHaveValue("");
  await expect(page.locator("body")).not.toContainText("stale");
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  await app.expectClipboard("https://example.com/?fresh=a%20b");
});

test("a panic in a panel keeps the text of the box and that of the panel", async ({ page, site }) => {
  const app = new App(page);
  await app.open(`${site.url}?lang=es`);
  await app.plain.fill("año");
  await app.press("tab-compare");

  await failNextElement(page);
  await page.locator("#compare").fill("otro");

  await expect(page.getByRole("alert").getByText("Urlens se ha detenido")).toBeVisible();
  await expect(app.plain).toHaveValue("año");
  await expect(app.encoded).toHaveValue("");
  await expect(page.locator("#compare")).toHaveValue("otro");
});
