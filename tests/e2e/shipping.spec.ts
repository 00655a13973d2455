// What `./x package` writes, tried from outside the checkout.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { App, expect, testInNewTab as test } from "./app.ts";
import { ROOT, serve } from "./server.ts";

let folder: string;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "urlens-"));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

test("the one file works from disk, and may request nothing", async ({ page, site }) => {
  const file = join(folder, "renamed.html");
  copyFileSync(join(ROOT, "target/package/urlens.html"), file);
  const requests: string[] = [];
  page.on("requestfinished", (request) => requests.push(request.url()));
  const app = new App(page);
  await app.open(pathToFileURL(file).href);

  await app.encoded.fill("/?q=a%F1o");
  await expect(app.values("param")).toHaveText("año");
  await expect(app.page.locator(".box").first()).toHaveCSS("border-radius", "10px");
  await expect(page.locator(".licences")).toContainText("encoding_rs");
  expect(requests).toEqual([pathToFileURL(file).href]);

  const fetched = await page.evaluate(
    (url) => fetch(url, { mode: "no-cors" }).catch(() => "refused"),
    `${site.url}leak`,
  );
  expect([fetched, site.requests.filter((path) => path.includes("leak"))]).toEqual(["refused", []]);
});

test("the archive works on a static host, and carries the licences", async ({ page }) => {
  execFileSync("tar", ["-xzf", join(ROOT, "target/package/urlens-site.tar.gz")], { cwd: folder });
  const notices = readFileSync(join(folder, "urlens/LICENSES.txt"), "utf8");
  for (const credit of ["The Urlens contributors", "leptos", "WHATWG", "Unicode", "jieba"])
    expect(notices).toContain(credit);

  const site = await serve(join(folder, "urlens"));
  const app = new App(page);
  await app.open(site.url);
  await app.paste("red+wine");
  await expect(app.plain).toHaveValue("red wine");
  site.close();
});
