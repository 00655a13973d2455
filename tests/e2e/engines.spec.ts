// The main flows in Firefox and WebKit, on the site and on the one-file page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, testInNewTab as test } from "./app.ts";
import { type Engine, holds } from "./engines/engine.ts";
import { firefox } from "./engines/firefox.ts";
import { webkit } from "./engines/webkit.ts";
import { dropFiles, LOG } from "./files.ts";
import { ROOT, type Site } from "./server.ts";
import { AWKWARD_TEXT, misalignments } from "./tint.ts";

const ONE_FILE = pathToFileURL(join(ROOT, "target/package/urlens.html")).href;

async function decodeEditAndUndo(engine: Engine) {
  const link = "https://xn--espaa-rta.example/?n=%c3%b1&page=%32";
  await engine.click("#encoded");
  await engine.type(link);
  await holds(engine, "#plain", "https://españa.example/?n=ñ&page=2");
  await holds(engine, "[data-part=param] [data-field=value]", "ñ");

  await engine.click("#plain");
  await engine.press("End");
  await engine.press("Backspace");
  await holds(engine, "#encoded", link.replace("%32", ""));
  await engine.shortcut("z");
  await holds(engine, "#encoded", link);

  await engine.press("End");
  await engine.type("0 x");
  await holds(engine, "#encoded", `${link}0%20x`);
}

async function copyAndPaste(engine: Engine) {
  await engine.click("[data-action=clear]");
  await engine.click("#plain");
  await engine.type("a b*");
  await engine.click("[data-function='js.URLSearchParams']");
  await holds(engine, ".toast", "Copied");
  await engine.click("#encoded");
  await engine.shortcut("a");
  await engine.shortcut("v");
  await holds(engine, "#encoded", "a+b*");
  await holds(engine, "input[name=rule]:checked", "form");

  for (const _ of ["paste", "typing", "Clear"]) await engine.click("[data-action=undo]");
  await holds(engine, "#plain", "https://españa.example/?n=ñ&page=20 x");
  await engine.click("#tab-servers");
  await holds(engine, ".summary", "All nine parsers read this query alike.");
}

async function countInFile(engine: Engine) {
  await engine.evaluate(dropFiles, JSON.stringify([LOG]));
  await holds(engine, "#table[data-state=done] h2", "dropped-1.log");
  await engine.click("[data-param=q]");
  await holds(engine, "[data-distinct][data-count='3'] [data-field=value]", "año");
  await engine.click("#filter");
  await engine.type("off");
  await holds(engine, "#table[data-records='1'] [data-record] .chosen", "50% off");
  await engine.click("[data-record]");
  await holds(engine, "#encoded", LOG.split("\n")[2]);
}

async function refuseRequests(engine: Engine, site: Site) {
  const fetched = await engine.evaluate(
    (url) => fetch(url, { mode: "no-cors" }).catch(() => "refused"),
    `${site.url}leak`,
  );
  expect([fetched, site.requests.filter((path) => path.includes("leak"))]).toEqual(["refused", []]);
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  for (const form of ["site", "one file"]) {
    test(`the main flows pass in ${name}, as ${form}`, async ({ site }) => {
      test.skip(name === "WebKit" && !process.env.WEBKIT, "WebKit is not installed");
      test.slow();
      const engine = await launch();
      try {
        await engine.goto(form === "site" ? site.url : ONE_FILE);
        await holds(engine, "#charset", "auto");
        await decodeEditAndUndo(engine);
        await copyAndPaste(engine);
        expect(await engine.evaluate(misalignments, AWKWARD_TEXT)).toEqual([]);
        await countInFile(engine);
        await refuseRequests(engine, site);
      } finally {
        await engine.close();
      }
    });
  }
}
