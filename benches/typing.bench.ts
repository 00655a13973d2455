// The main thread's processor time for one keystroke (script, style, layout, paint), by Chromium's own count.
// The cost of measuring, which is that of a key that types nothing, is taken off.

import { test } from "../tests/e2e/app.ts";
import { link, nextPaint, percentile } from "./measure.ts";

const KEYSTROKES = 100;

for (const side of ["encoded", "plain"] as const) {
  test(`typing in the ${side} box`, async ({ app, page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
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
    const cost = async (key: string) => {
      const before = await busy();
      await page.keyboard.press(key);
      await nextPaint(page);
      return (await busy()) - before;
    };
    const samples: number[] = [];
    const idle: number[] = [];
    for (let count = 0; count < KEYSTROKES; count++) {
      samples.push(await cost(count % 2 ? "Backspace" : "7"));
      idle.push(await cost("Shift"));
    }
    const [median, slow] = [0.5, 0.95].map((share) => (percentile(samples, share) - percentile(idle, 0.5)).toFixed(1));
    console.log(`keystroke, 2,000-character link, ${side} box: median ${median} ms, 95th percentile ${slow} ms`);
  });
}
