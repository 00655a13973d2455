import type { Page } from "@playwright/test";

/** Call it before the page is opened. */
export async function exposeMemory(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    Object.assign(WebAssembly, {
      async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
        const instance = await instantiate(module, imports);
        Object.assign(globalThis, { memory: instance.exports.memory });
        return instance;
      },
    });
  });
}

/** Puts each text into a box in turn, and gives the WebAssembly's memory in MB. */
export function memoryAfter(page: Page, id: string, texts: string[]): Promise<number> {
  return page.locator(`#${id}`).evaluate(async (box: HTMLTextAreaElement, values) => {
    for (const value of values) {
      box.value = value;
      box.dispatchEvent(new Event("input"));
      await new Promise((later) => setTimeout(later));
    }
    return (globalThis as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength / 1e6;
  }, texts);
}
