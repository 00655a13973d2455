import type { Page } from "@playwright/test";

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor((samples.length - 1) * share)];
}

export async function nextPaint(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
}

/** A link of exactly `length` characters, with an escape in every parameter. */
export function link(length: number): string {
  let text = "https://example.com/se%C3%B1al/find?page=2";
  for (let index = 0; text.length < length - 50; index++) text += `&name${index}=caf%C3%A9+con%20leche%2F${index}`;
  return `${text}&rest=`.padEnd(length, "x");
}

/** Milliseconds from the event `start` to the end of the next frame, in which the page draws all that is in view. */
export async function timeKey(page: Page, key: string, start: "paste" | "keydown"): Promise<number> {
  const timing = await page.evaluateHandle(
    (event) => ({
      done: (async () => {
        const next = (name: string) =>
          new Promise((fired) => addEventListener(name, fired, { once: true, capture: true }));
        const input = next("input");
        await next(event);
        const begun = performance.now();
        await input;
        await new Promise((later) => requestAnimationFrame(() => setTimeout(later)));
        return performance.now() - begun;
      })(),
    }),
    start,
  );
  await page.keyboard.press(key);
  return timing.evaluate(({ done }) => done);
}
