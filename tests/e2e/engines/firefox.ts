import puppeteer from "puppeteer-core";
import type { Engine } from "./engine.ts";

/** The system's Firefox, through WebDriver BiDi. */
export async function firefox(): Promise<Engine> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return {
    async goto(url) {
      await page.goto(url);
    },
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    async shortcut(letter) {
      await page.keyboard.down("Control");
      await page.keyboard.press(letter);
      await page.keyboard.up("Control");
    },
    evaluate: (script, argument = "") => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}
