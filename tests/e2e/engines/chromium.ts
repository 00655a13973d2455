import { chromium as playwright } from "@playwright/test";
import type { Engine } from "./engine.ts";

/** The system's Chromium, for the flows that all three browsers share. */
export async function chromium(): Promise<Engine> {
  const browser = await playwright.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage();
  return {
    async goto(url) {
      await page.goto(url);
    },
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    shortcut: (letter) => page.keyboard.press(`ControlOrMeta+${letter}`),
    evaluate: (script, argument = "") => Promise.resolve(page.evaluate(script, argument)),
    close: () => browser.close(),
  };
}
