// All main-thread work of one keystroke (script, style, layout, paint), by Chromium's own count.

import { test } from "../tests/e2e/app.ts";
import { link, nextPaint, percentile } from "./measure.ts";

const KEYSTROKES = 100;

for (const side of ["encoded", "plain"] as const) {
  test(`typing in the ${side} box`, async ({ app, page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send("Performance.enable");
    const busy = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? Number.NaN);
    };
    await app.paste(link(2_000));
    await app[side].focus();
    await app[side].evaluate((box: HTMLTextAreaElement) => {
      const afterFirstValue = box.value.indexOf("&");
      box.setSelectionRange(afterFirstValue, afterFirstValue);
    });
    const samples: number[] = [];
    for (let count = 0; count < KEYSTROKES; count++) {
      const before = await busy();
      await page.keyboard.press(count % 2 ? "Backspace" : "7");
      await nextPaint(page);
      samples.push((await busy()) - before);
    }
    const [median, slow] = [0.5, 0.95].map((share) => percentile(samples, share).toFixed(1));
    console.log(`keystroke, 2,000-character link, ${side} box: median ${median} ms, 95th percentile ${slow} ms`);
  });
}
