// The main flows in the system's Firefox, which Playwright cannot drive.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, test } from "./app.ts";
import { ROOT } from "./server.ts";

for (const form of ["site", "one file"]) {
  test(`the main flows pass in Firefox, as ${form}`, async ({ site }) => {
    test.slow();
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
    try {
      const page = await browser.newPage();
      await page.setViewport({ width: 1280, height: 800 });
      await page.goto(form === "site" ? site.url : pathToFileURL(join(ROOT, "target/package/urlens.html")).href);
      await page.waitForSelector("#charset");
      const holds = (selector: string, text: string) =>
        expect
          .poll(() => page.$eval(selector, (found) => (found as HTMLTextAreaElement).value ?? found.textContent))
          .toBe(text);
      const shortcut = async (key: "a" | "v") => {
        await page.keyboard.down("Control");
        await page.keyboard.press(key);
        await page.keyboard.up("Control");
      };

      await page.type("#encoded", "https://xn--espaa-rta.example/?n=%c3%b1&page=2");
      await holds("#plain", "https://españa.example/?n=ñ&page=2");
      await holds("[data-part=param] [data-field=value]", "ñ");

      await page.focus("#plain");
      await page.keyboard.press("End");
      await page.keyboard.type("0 é");
      await holds("#encoded", "https://xn--espaa-rta.example/?n=%c3%b1&page=20%20%C3%A9");

      await page.click("[data-action=clear]");
      await page.type("#plain", "a b*");
      await page.click("[data-function='js.URLSearchParams']");
      await page.waitForSelector(".toast:not(.refusal)");
      await page.focus("#encoded");
      await shortcut("a");
      await shortcut("v");
      await holds("#encoded", "a+b*");
      await holds("input[name=rule]:checked", "form");

      await page.click("[data-action=undo]");
      await holds("#plain", "https://españa.example/?n=ñ&page=20 é");
      await page.click("#tab-servers");
      await holds(".summary", "All five parsers read this query alike.");

      expect(
        await page.evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => "refused"), `${site.url}leak`),
      ).toBe("refused");
    } finally {
      await browser.close();
    }
  });
}
