// From a key going down to the painted frame, in a long link.

import { testInNewTab as test } from "../tests/e2e/app.ts";
import { link, percentile, timeKey } from "./measure.ts";

const KEYSTROKES = 100;

for (const side of ["encoded", "plain"] as const) {
  test(`typing in the ${side} box`, async ({ app, page }) => {
    await app.paste(link(2_000));
    await app[side].focus();
    await app[side].evaluate((box: HTMLTextAreaElement) => {
      const afterFirstValue = box.value.indexOf("&");
      box.setSelectionRange(afterFirstValue, afterFirstValue);
    });
    const samples: number[] = [];
    for (let count = 0; count < KEYSTROKES; count++) {
      // The pace of a quick typist.
      await page.waitForTimeout(80);
      samples.push(await timeKey(page, count % 2 ? "Backspace" : "7", "keydown"));
    }
    const [median, slow] = [0.5, 0.95].map((share) => percentile(samples, share).toFixed(1));
    console.log(`keystroke, ${side} box: ${median} ms (95th percentile ${slow})`);
  });
}
