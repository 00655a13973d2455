// Undo has one history, by button and by keyboard, in all three engines.

import { testInNewTab as test } from "./app.ts";
import { chromium } from "./engines/chromium.ts";
import { type Engine, holds } from "./engines/engine.ts";
import { firefox } from "./engines/firefox.ts";
import { webkit } from "./engines/webkit.ts";

const FIRST = "https://a.example/?n=%31";
const SECOND = "https://b.example/?n=%32";

type Step = () => Promise<void>;

/** Pastes over the encoded box through the real clipboard, from a field that the page does not know. */
async function paste(engine: Engine, text: string) {
  await engine.evaluate((copied) => {
    const source = Object.assign(document.createElement("input"), { id: "source", value: copied });
    document.body.prepend(source);
  }, text);
  await engine.click("#source");
  await engine.shortcut("a");
  await engine.shortcut("c");
  await engine.evaluate(() => document.querySelector("#source")?.remove());
  await engine.click("#encoded");
  await engine.shortcut("a");
  await engine.shortcut("v");
  await holds(engine, "#encoded", text);
}

async function expectSteps(engine: Engine, step: Step, texts: string[]) {
  for (const text of texts) {
    await step();
    await holds(engine, "#encoded", text);
  }
}

async function deletedMessage(engine: Engine, undo: Step) {
  await paste(engine, FIRST);
  await engine.click("[data-action=clear]");
  await engine.click("#plain");
  await engine.type("hi there");
  for (const _ of "hi there") await engine.press("Backspace");
  await holds(engine, "#encoded", "");
  await expectSteps(engine, undo, ["hi%20there", "", FIRST, ""]);
}

async function editedSecondLink(engine: Engine, undo: Step, redo: Step) {
  await paste(engine, FIRST);
  await engine.click("[data-action=clear]");
  await paste(engine, SECOND);
  await engine.click("#plain");
  await engine.press("End");
  await engine.type("0 x");
  await holds(engine, "#encoded", `${SECOND}0%20x`);
  await expectSteps(engine, undo, [SECOND, "", FIRST]);
  await expectSteps(engine, redo, ["", SECOND, `${SECOND}0%20x`]);
}

for (const [name, launch] of Object.entries({ Chromium: chromium, Firefox: firefox, WebKit: webkit })) {
  test(`typing and buttons are steps of one history in ${name}`, async ({ site }) => {
    test.skip(name === "WebKit" && !process.env.WEBKIT, "WebKit is not installed");
    test.slow();
    const engine = await launch();
    const byButton = [() => engine.click("[data-action=undo]"), () => engine.click("[data-action=redo]")];
    const byKeyboard = [() => engine.shortcut("z"), () => engine.shortcut("y")];
    try {
      for (const [undo, redo] of [byButton, byKeyboard]) {
        await engine.goto(site.url);
        await holds(engine, "#charset", "auto");
        await deletedMessage(engine, undo);
        await editedSecondLink(engine, undo, redo);
      }
    } finally {
      await engine.close();
    }
  });
}
