import { gzipSync } from "node:zlib";
import { expect } from "./app.ts";
import { dropFiles, LOG, logOf, test } from "./files.ts";

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `/item?id=${index}`);

test("a gzipped log is counted, and each value is read in its own charset", async ({ app, page, file }) => {
  await expect(file.card).toHaveCount(0);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("open-file")]);
  await chooser.setFiles({ name: "access.log.gz", mimeType: "application/gzip", buffer: gzipSync(LOG) });
  await file.expectRecords(7);
  await expect(file.card).toContainText("Access log · 7 requests");
  await file.count("q");
  await expect.poll(() => file.values()).toEqual(["año 3", "50% off 1", "=1+1 1"]);

  await file.count("page");
  await app.switchLanguage();
  await expect(page.getByRole("columnheader")).toHaveText([
    "Línea",
    "Hora",
    "Estado",
    "Método",
    "Ruta",
    "q",
    "page",
    "Otros parámetros",
  ]);
  await app.press("show-skipped");
  await expect(page.locator("[data-skipped='8']")).toContainText("logrotate: restarted");
  await app.press("close-file");
  await expect(file.card).toHaveCount(0);
  await expect(app.encoded).toBeFocused();
});

test("dropped files open as one table, and the boxes keep their text", async ({ app, page, file }) => {
  await app.paste("a%20b");
  await page.evaluate(dropFiles, JSON.stringify([LOG, "", "/other?q=1"]));
  await file.expectRecords(8);
  await expect(file.rows.last()).toContainText("dropped-3.log");
  await expect(app.notice("file-empty")).toContainText("dropped-2.log");
  await expect(app.encoded).toHaveValue("a%20b");
});

test("the filter, a value and the faults each narrow the rows, and the counts follow", async ({ app, file }) => {
  await file.open(LOG);
  await file.count("q");
  await file.filter.fill("AÑO");
  await file.expectRecords(3);
  await expect.poll(() => file.values()).toEqual(["año 3"]);
  await file.filter.fill("");

  await file.pick("=1+1");
  await file.expectRecords(1);
  await expect(file.rows).toHaveAttribute("data-record", "5");
  await app.press("drop-filter");
  await app.press("only-faults");
  await file.expectRecords(1);
  await expect(file.rows).toContainText("stray %");
});

test("rows load into the boxes, and one Undo brings back what they held", async ({ app, file }) => {
  await app.paste("mine");
  await file.open(LOG);
  await file.rows.nth(0).click();
  await file.rows.nth(1).click();
  await expect(app.encoded).toHaveValue(LOG.split("\n")[1]);
  await expect(app.values("param")).toHaveText("año");
  await app.press("undo");
  await expect(app.encoded).toHaveValue("mine");
});

test("the keyboard reaches and loads the last of many rows, few of which are drawn", async ({ app, page, file }) => {
  await file.open(numbered(400_000).join("\n"));
  await file.expectRecords(400_000);
  await app.action("close-file").focus();
  const grid = page.getByRole("grid");
  while (!(await grid.evaluate((own) => own === document.activeElement))) await page.keyboard.press("Tab");
  for (const key of ["End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(app.encoded).toHaveValue("/item?id=399998");
  await expect(page.locator("[data-record='400000']")).toBeInViewport({ ratio: 0.9 });
  expect(await file.rows.count()).toBeLessThan(50);

  await file.count("id");
  await expect(app.notice("partial-counts")).toBeVisible();
});

test("Cancel keeps what was read", async ({ app, page, file }) => {
  // The second chunk never arrives, so that the test does not race the reader.
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    let calls = 0;
    Blob.prototype.arrayBuffer = function () {
      return calls++ ? new Promise(() => {}) : read.call(this);
    };
  });
  await file.open(logOf(numbered(60_000)));
  await expect(file.card).toHaveAttribute("data-state", "reading");
  await expect(file.rows.first()).toBeVisible();
  await app.press("cancel-file");
  await expect(app.notice("file-cancelled")).toContainText(/stopped after line \d/);
  await expect(file.card).toHaveAttribute("data-state", "done");
});

test("a saved CSV has its accents, no formula and no password until it is revealed", async ({ app, file }) => {
  await file.open(LOG);
  await file.count("q");
  expect(await file.save("save-counts")).toBe("\uFEFFq,Requests\r\naño,3\r\n50% off,1\r\n'=1+1,1\r\n");
  const rows = await file.save("save-csv");
  expect(rows).toContain("5,01/Mar/2026:10:00:00 +0000,200,GET,/search?q=%3D1%2B1,'=1+1\r\n");
  expect(rows + (await app.outsideFields())).not.toContain("hunter2");
  await app.press("reveal");
  expect(await file.save("save-csv")).toContain("password=hunter2");
});

test("a saved CSV has no key until it is revealed, though the table shows it", async ({ app, file, page }) => {
  await file.open("/a?api_key=winterday&page=2\n/a?page=3\n");
  await expect(file.rows.first()).toContainText("winterday");
  expect(await file.save("save-csv")).toContain("/a?api_key=REDACTED&page=2");
  await expect(page.locator(".toast")).toContainText("Saved without secrets");
  await app.press("reveal");
  expect(await file.save("save-csv")).toContain("api_key=winterday");
});

test("the user picks among several columns of links", async ({ page, file }) => {
  await file.open("from;to\r\nhttps://a.example/?x=1;https://b.example/?y=2\r\n", "links.csv");
  await expect(file.rows).toContainText("a.example");
  await file.filter.fill("example");
  await page.locator("#column").focus();
  await page.keyboard.press("ArrowDown");
  await expect(file.rows).toContainText("b.example");
  await expect(page.locator("#column")).toBeFocused();
  await expect(file.filter).toHaveValue("example");
});

test("several pasted links offer the table, and too many for a box open it", async ({ app, file }) => {
  await app.paste("https://e.example/?q=1");
  await expect(app.action("show-table")).toHaveCount(0);
  await app.paste("https://e.example/?q=1\nhttps://e.example/?q=2");
  await app.press("show-table");
  await file.expectRecords(2);

  await app.paste(logOf(numbered(50_000)));
  await file.expectRecords(50_000);
  await expect(app.encoded).toHaveValue("https://e.example/?q=1\nhttps://e.example/?q=2");
});

const HAR = JSON.stringify({
  log: { entries: ["a", "b"].map((path) => ({ request: { url: `https://e.example/${path}` } })) },
});
const TROUBLES: [string, string | Buffer, string, string][] = [
  ["an empty file", " \r\n", "file-empty", "failed"],
  ["a binary file", Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0xff]), "file-binary", "failed"],
  ["a file without links", "one\ntwo\n", "file-no-links", "failed"],
  ["a cut-off gzip", gzipSync(logOf(numbered(9_000))).subarray(0, 9_000), "file-cut-off", "done"],
  ["a cut-off HAR", HAR.slice(0, -12), "file-cut-off", "done"],
];
for (const [name, content, notice, state] of TROUBLES) {
  test(`${name} gets its message, and the boxes keep their text`, async ({ app, file }) => {
    await app.paste("mine");
    await file.open(content);
    await expect(app.notice(notice)).toBeVisible();
    await expect(file.card).toHaveAttribute("data-state", state);
    await expect(app.encoded).toHaveValue("mine");
  });
}
