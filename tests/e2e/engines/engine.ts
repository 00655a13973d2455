import { expect } from "@playwright/test";

export type Key = "End" | "Backspace" | "Enter";

/** Any of the three browsers, with the little that the shared flows need. */
export interface Engine {
  goto(url: string): Promise<void>;
  click(selector: string): Promise<void>;
  /** Types into whatever has the focus. */
  type(text: string): Promise<void>;
  press(key: Key): Promise<void>;
  /** Presses `letter` with Control held. */
  shortcut(letter: "a" | "c" | "v" | "y" | "z"): Promise<void>;
  /** Runs `script` in the page. It can use nothing but its argument. */
  evaluate<Result>(script: (argument: string) => Result, argument?: string): Promise<Awaited<Result>>;
  close(): Promise<void>;
}

function textOf(engine: Engine, selector: string): Promise<string | undefined> {
  return engine.evaluate((wanted) => {
    const found = document.querySelector<HTMLTextAreaElement>(wanted);
    return found?.value ?? found?.textContent;
  }, selector);
}

/** Waits until the field or element at `selector` has this text. */
export function holds(engine: Engine, selector: string, text: string): Promise<void> {
  return expect.poll(() => textOf(engine, selector), { message: selector, timeout: 20_000 }).toBe(text);
}
