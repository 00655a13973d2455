// Whole jobs with the table, and the cases of tests/file-cases.jsonl.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./app.ts";
import { LOG, logOf, test } from "./files.ts";
import { ROOT } from "./server.ts";

interface FileCase {
  id: string;
  content: string;
  encoding?: string;
  filter?: string;
  pick?: string[];
  click?: string[];
  expect: {
    records: number;
    counts?: Record<string, Record<string, number>>;
    table_shows?: string[];
    csv_has?: string[];
    csv_lacks?: string[];
  };
}

const CASES: FileCase[] = readFileSync(join(ROOT, "tests/file-cases.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

for (const { id, content, encoding, filter, pick = [], click = [], expect: expected } of CASES) {
  test(`file case ${id}`, async ({ app, file }) => {
    // The cases in Windows-1252 have only letters that it shares with Latin-1.
    await file.open(Buffer.from(content, encoding ? "latin1" : "utf8"));
    if (filter) await file.filter.fill(filter);
    if (pick.length) await file.count(pick[0]);
    for (const value of pick.slice(1)) await file.pick(value);
    for (const action of click) await app.press(action);

    await file.expectRecords(expected.records);
    for (const text of expected.table_shows ?? []) await expect(file.card).toContainText(text);
    for (const [name, counts] of Object.entries(expected.counts ?? {})) {
      await file.count(name);
      await expect.poll(() => file.values()).toEqual(Object.entries(counts).map((pair) => pair.join(" ")));
    }
    const csv = await file.save("save-csv");
    for (const text of expected.csv_has ?? []) expect(csv).toContain(text);
    for (const text of expected.csv_lacks ?? []) expect(csv).not.toContain(text);
  });
}

function entry(from: string, status: number, body: object) {
  return {
    startedDateTime: "2026-12-01T10:02:11.000Z",
    request: { method: "GET", url: `https://api.example/v2/reports?from=${from}&format=csv`, headers: [] },
    response: { status, headers: [], content: { text: JSON.stringify(body) } },
  };
}

const HAR = JSON.stringify({
  log: {
    entries: [
      ...Array.from({ length: 30 }, () => entry("2026-12-01T00:00:00%2B01:00", 200, { rows: 3 })),
      entry("2026-12-01T00:00:00+01:00", 400, { error: "invalid_date" }),
    ],
  },
});

test("a HAR's failed request is found, its error read, and a good one compared with it", async ({
  app,
  page,
  file,
}) => {
  await file.open(HAR, "customer.har");
  await app.press("only-failed");
  await file.expectRecords(1);
  await expect(file.rows).toHaveText(/^3110:02:11400GET.*\+ read as space$/);

  await file.rows.click();
  await expect(app.notice("breaks-value")).toBeInViewport();
  await expect(app.rowsNamed("error")).toContainText("invalid_date");
  const [inspector, box] = await Promise.all([app.breakdown.boundingBox(), app.encoded.boundingBox()]);
  expect(inspector?.y).toBeLessThan(box?.y ?? 0);

  await app.press("only-failed");
  await app.press("compare-rows");
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.verdict).toHaveAttribute("data-verdict", "different");
  await expect(page.getByRole("tabpanel")).toContainText("from");
  await expect(app.encoded).toHaveValue(/invalid_date/);
});

const SHEET = `Campaña;Dirección
Año nuevo;https://e.example/a?utm_source=news
Rebajas;https://e.example/b?utm_source=news%20&utm_medium=mail
Otoño;https://e.example/c
Verano;https://e.example/d?utm_source=ads
`;

test("exactly the rows with a wrong or missing value come out of a sheet", async ({ app, page, file }) => {
  await file.open(Buffer.from(SHEET, "latin1"), "campañas.csv");
  await expect(page.locator("#file-encoding")).toHaveValue("windows-1252");
  await file.count("utm_medium");
  await file.count("utm_source");
  await expect(page.locator("[data-distinct] .spaces")).toHaveCount(1);
  await page.locator("[data-distinct='']").first().press("Space");
  await file.pick("ads");
  await app.press("invert-values");
  await file.expectRecords(2);
  await expect(page.locator("[data-distinct=absent]")).toBeChecked();

  const rows = [
    "Row;Campaña;Dirección;utm_medium;utm_source",
    "3;Rebajas;https://e.example/b?utm_source=news%20&utm_medium=mail;mail;news ",
    "4;Otoño;https://e.example/c;;",
    "",
  ].join("\r\n");
  expect(await file.save("save-csv")).toBe(`\uFEFF${rows}`);
  await app.press("copy-rows");
  await app.expectClipboard(rows.replaceAll(";", "\t"));
});

test("the menu of encodings reads the file again, and Spanish saves with semicolons", async ({ app, page, file }) => {
  await file.open(Buffer.from("/s?q=año\n/s?q=señal y café\n", "latin1"));
  await file.count("q");
  await page.locator("#file-encoding").selectOption("windows-1250");
  await expect.poll(() => file.values()).toContain("ańo 1");
  await app.switchLanguage();
  expect(await file.save("save-csv")).toContain("Línea;Enlace;q\r\n1;/s?q=ańo;ańo\r\n");
});

test("one parameter is set in 500 pasted links, and no other byte changes", async ({ app, page }) => {
  const list = (source: (index: number) => string) =>
    Array.from({ length: 500 }, (_, index) => `https://E.example/%7e${index}?a=%f1+b${source(index)}#top`).join("\n");
  const pasted = list((index) => (index % 7 === 1 ? "" : `&utm_source=old${index}`));
  await app.paste(pasted);
  await app.pressIn("utm_source", "set-in-all");
  await expect(app.action("apply-to-all")).toHaveText("Set in 500 links");
  await page.locator("[data-edit=value]").fill("news");
  await page.keyboard.press("Enter");
  await expect(app.encoded).toHaveValue(list(() => "&utm_source=news"));

  await app.pressIn("utm_source", "remove-from-all");
  await app.press("apply-to-all");
  await expect(app.encoded).toHaveValue(list(() => ""));
  await app.press("undo");
  await app.press("undo");
  await expect(app.encoded).toHaveValue(pasted);
});

test("the rows and counts do not wait for the problems", async ({ app, page, file }) => {
  await file.open(logOf(Array.from({ length: 20_000 }, (_, index) => `/Item?id=A${index}${index % 4 ? "" : "%"}`)));
  await file.expectRecords(20_000);
  await app.press("only-faults");
  await file.expectRecords(5_000);
  await expect(page.locator("[data-checking]")).toHaveCount(0);
});

test("on a phone the table fits, and a tapped row comes into view", async ({ app, page, file }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await file.open(LOG);
  await file.count("q");
  await file.count("page");
  await file.rows.nth(2).click();
  await expect(app.notice("stray-percent")).toBeInViewport();
  await expect(app.values("param")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
