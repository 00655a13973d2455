import { App, expect, testInNewTab as test } from "./app.ts";
import { exposeMemory, memoryAfter } from "./memory.ts";

/** Each makes the page discard all its rows and notices. */
function texts(count: number): string[] {
  const link = (index: number) => `/${index}?${`n=${index}+%25zz%&exp=${1767225600 + index}&`.repeat(10)}`;
  return Array.from({ length: count }, (_, index) => link(index));
}

test("discarded rows leave nothing behind", async ({ page, site }) => {
  test.slow();
  await exposeMemory(page);
  await new App(page).open(site.url);
  const early = await memoryAfter(page, "encoded", texts(100));
  expect((await memoryAfter(page, "encoded", texts(500))) - early).toBeLessThan(0.2);
});
