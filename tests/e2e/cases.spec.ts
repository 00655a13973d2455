// Runs tests/cases/*.jsonl in the page. The format is in docs/testing.md.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type App, expect, test } from "./app.ts";
import { ROOT } from "./server.ts";

type Pairs = [string, string][];

interface Expected {
  plain?: string;
  encoded?: string;
  rule?: string;
  notices?: string[];
  absent?: string | string[];
  position?: number;
  parts?: Record<string, string | null>;
  segments?: string[];
  params?: Pairs;
  fragment_params?: Pairs;
  shows?: string[];
  hides?: string[];
  layers?: string[];
  no_layers?: boolean;
  clipboard_has?: string[];
  clipboard_lacks?: string[];
  summary_shows?: string[];
  answer_shows?: string[];
  no_answer?: boolean;
  verdict?: string;
  rows?: Pairs;
  no_rows?: string[];
  encoded_has?: string[];
  page_shows?: string[];
  page_hides?: string[];
}

interface Case {
  id: string;
  paste?: string;
  type?: string;
  rule?: string;
  charset?: string;
  edit?: [string, string];
  retype?: string;
  select?: string;
  set?: [string, string];
  json?: [string, string];
  compare?: string;
  click?: string | string[];
  expect: Expected;
}

async function perform(app: App, steps: Case) {
  await (steps.paste ? app.paste(steps.paste) : app.plain.fill(steps.type ?? ""));
  if (steps.rule) await app.rule(steps.rule).click();
  if (steps.charset) await app.page.locator("#charset").selectOption(steps.charset);
  if (steps.edit) {
    await app.select(steps.edit[0]);
    await app.page.keyboard.insertText(steps.edit[1]);
  }
  if (steps.retype) {
    await app.plain.clear();
    await app.plain.pressSequentially(steps.retype);
  }
  if (steps.select) await app.selectRow(steps.select);
  if (steps.set) await app.set(...steps.set);
  if (steps.json) {
    await app.press("tab-json");
    const json = app.page.locator("#json");
    await json.fill((await json.inputValue()).replace(...steps.json));
    await app.press("use-query");
  }
  if (steps.compare) await app.compare(steps.compare);
  for (const action of [steps.click ?? []].flat()) {
    const name = action.replace(/\?$/, "");
    if (name === action || (await app.action(name).count())) await app.press(name);
  }
}

async function verifyStatus(app: App, wanted: Expected) {
  if (wanted.plain !== undefined) await expect(app.plain).toHaveValue(wanted.plain);
  if (wanted.encoded !== undefined) await expect(app.encoded).toHaveValue(wanted.encoded);
  if (wanted.rule) await expect(app.rule(wanted.rule)).toBeChecked();
  for (const kind of wanted.notices ?? []) await expect(app.notice(kind).first()).toBeVisible();
  for (const kind of [wanted.absent ?? []].flat()) {
    await expect(kind === "*" ? app.page.locator("[data-level=warning]") : app.notice(kind)).toHaveCount(0);
  }
  if (wanted.position) {
    await expect(app.notice(wanted.notices?.[0] ?? "")).toHaveAttribute("data-position", `${wanted.position}`);
  }
}

async function verifyBreakdown(app: App, wanted: Expected) {
  for (const [kind, text] of Object.entries(wanted.parts ?? {})) {
    expect((await app.values(kind).allTextContents())[0] ?? null).toBe(text);
  }
  for (const text of wanted.summary_shows ?? []) await expect(app.parts("field", 1)).toContainText([text]);
  if (wanted.verdict) await expect(app.verdict).toHaveAttribute("data-verdict", wanted.verdict);
  if (wanted.segments) expect(await app.values("segment").allTextContents()).toEqual(wanted.segments);
  for (const [kind, pairs] of Object.entries({ param: wanted.params, "fragment-param": wanted.fragment_params })) {
    if (pairs) expect(await app.parts(kind).locator("[data-field]").allTextContents()).toEqual(pairs.flat());
  }
  for (const kind of wanted.layers ?? []) await expect(app.page.locator(`[data-layer=${kind}]`).first()).toBeVisible();
  if (wanted.no_layers) await expect(app.page.locator("[data-layer]")).toHaveCount(0);
  for (const text of wanted.clipboard_has ?? []) await expect.poll(() => app.clipboard()).toContain(text);
  for (const text of wanted.clipboard_lacks ?? []) expect(await app.clipboard()).not.toContain(text);
  for (const text of wanted.shows ?? []) await expect(app.breakdown).toContainText(text);
  for (const text of wanted.hides ?? []) expect(await app.breakdown.innerHTML()).not.toContain(text);
}

async function verifyPage(app: App, wanted: Expected) {
  for (const text of wanted.answer_shows ?? []) await expect(app.answer).toContainText(text);
  if (wanted.no_answer) await expect(app.answer).toHaveCount(0);
  for (const text of wanted.encoded_has ?? []) expect(await app.encoded.inputValue()).toContain(text);
  for (const [name, value] of wanted.rows ?? []) {
    await expect(app.rowsNamed(name).locator("[data-field=value]")).toContainText([value]);
  }
  for (const name of wanted.no_rows ?? []) await expect(app.rowsNamed(name)).toHaveCount(0);
  for (const text of wanted.page_shows ?? []) expect(await app.outsideFields()).toContain(text);
  for (const text of wanted.page_hides ?? []) expect(await app.outsideFields()).not.toContain(text);
}

const folder = join(ROOT, "tests/cases");
for (const file of readdirSync(folder)) {
  for (const line of readFileSync(join(folder, file), "utf8").trim().split("\n")) {
    const steps: Case = JSON.parse(line);
    test(`${file}: ${steps.id}`, async ({ clearedApp: app }) => {
      await perform(app, steps);
      await verifyStatus(app, steps.expect);
      await verifyBreakdown(app, steps.expect);
      await verifyPage(app, steps.expect);
    });
  }
}
