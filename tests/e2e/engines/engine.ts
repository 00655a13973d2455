export type Key = "End" | "Backspace" | "Enter";

/** A browser that Playwright cannot drive, with the little that the shared flows need. */
export interface Engine {
  goto(url: string): Promise<void>;
  click(selector: string): Promise<void>;
  /** Types into whatever has the focus. */
  type(text: string): Promise<void>;
  press(key: Key): Promise<void>;
  /** Presses `letter` with Control held. */
  shortcut(letter: "a" | "v"): Promise<void>;
  /** The browser's own undo. */
  undo(): Promise<void>;
  /** Runs `script` in the page. It can use nothing but its argument. */
  evaluate<Result>(script: (argument: string) => Result, argument?: string): Promise<Awaited<Result>>;
  close(): Promise<void>;
}
