// What is on the first screen, and that it stays put.

import type { Locator } from "@playwright/test";
import { expect, test, testInNewTab } from "./app.ts";

const FIRST_PARAMS =
  "v=2&tid=G-ABC123XYZ&cid=1234567890.1798700000&ul=es-es&en=purchase&dt=Gracias%20por%20tu%20compra" +
  "&dl=https%3A%2F%2Fshop.example%2Fthanks%3Forder%3DA-1001%26utm_campaign%3Drebajas";
const LONG = `https://stats.example/g/collect?${FIRST_PARAMS}${Array.from({ length: 45 }, (_, index) => `&p${index + 8}=value${index + 8}`).join("")}`;
const WRAPPED =
  "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.ejemplo.es%2Fmatr%25C3%25ADcula%3Fcurso%3D2027" +
  `%26utm_source%3Dnews%26utm_medium%3Demail&data=05%7C02%7Cana%40example.com${"%7C0".repeat(80)}&reserved=0`;
const CLEAN = "https://www.ejemplo.es/matr%C3%ADcula?curso=2027";

const box = async (element: Locator) => (await element.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("14 of 52 parameters are in view, under the start of the text and one line of address", async ({ app }) => {
    await app.paste(LONG);
    await expect(app.parts("param").nth(13)).toBeInViewport({ ratio: 1 });
    expect((await box(app.parts("param").first())).height).toBe(24);
    await expect.poll(() => app.encoded.evaluate((area) => area.scrollTop)).toBe(0);
    const tops = await Promise.all(["scheme", "host", "segment"].map((kind) => box(app.values(kind).first())));
    expect(Math.max(...tops.map(({ y }) => y)) - Math.min(...tops.map(({ y }) => y))).toBeLessThan(8);
    const { height } = await box(app.plain);
    await app.press("enlarge");
    await expect.poll(async () => (await box(app.plain)).height).toBeGreaterThan(height);
  });

  test("the rows far out of view are built once they come near", async ({ app, page }) => {
    await app.paste(LONG);
    await expect(app.action("more")).toBeAttached();
    await page.mouse.move(300, 600);
    await page.mouse.wheel(0, 500);
    await expect(app.parts("param")).toHaveCount(52);
    await expect(app.action("more")).toHaveCount(0);
  });

  test("a single difference in the 40th parameter is in view, and the rest is folded", async ({ app, page }) => {
    await app.paste(LONG);
    await app.compare(LONG.replace("value40", "value4O"));
    await expect(app.verdict).toHaveText("1 changed");
    const rows = page.locator("[data-compared]:visible");
    await expect(rows).toHaveCount(1);
    await expect(rows).toBeInViewport({ ratio: 1 });
    await expect(rows.locator("mark")).toHaveText(["0", "O"]);
    await expect(page.locator(".inspector")).not.toContainText("OAuth");
    await app.press("show-same");
    await expect(rows).toHaveCount(55);
  });

  test("the answer is one line, and leads to the parts of the clean link", async ({ app }) => {
    await app.paste(WRAPPED);
    expect((await box(app.answer)).height).toBeLessThan(50);
    await app.press("open-clean");
    await expect(app.encoded).toHaveValue(CLEAN);
    await expect(app.answer).toHaveCount(0);
    await expect(app.action("back")).toBeFocused();
  });
});

test("a signed link says that it has expired, and only then", async ({ app }) => {
  await app.paste("https://f.example/a?Expires=1767225600&Signature=x&Key-Pair-Id=K");
  await expect(app.answer).toContainText("This signed link expired");
  await app.paste("https://f.example/a?Expires=4102444800&Signature=x&Key-Pair-Id=K");
  await expect(app.answer).toHaveCount(0);
});

test("the filter and A–Z change the rows, and not the link", async ({ app, page }) => {
  await app.paste("/?a=1&b=2&c=3&d=4&e=5&f=6&g=7&h=8&i=9");
  await expect(page.locator("#find")).toHaveCount(0);
  await app.paste(LONG);
  const names = app.breakdown.locator("[data-field=name]");
  await page.locator("#find").pressSequentially("a-1001");
  await expect(names).toHaveText(["dl", "order"]);
  await page.locator("#find").fill("nowhere");
  await expect(app.breakdown).toContainText("No row has this text.");
  await page.locator("#find").fill("id");
  await app.press("sort");
  await expect(names).toHaveText(["cid", "tid"]);
  await expect(app.encoded).toHaveValue(LONG);
});

test("Compare takes the next link with one press, and offers a value that the other text is like", async ({
  app,
  page,
}) => {
  await app.paste("Works: https://a.example/?x=1&y=2 but not https://a.example/?x=2&z=3");
  await app.press("compare-next");
  await expect(app.verdict).toHaveText("1 changed, 1 removed, 1 added");
  await expect(page.locator("#compare")).toHaveCount(0);
  await app.paste("https://login.example/authorize?client_id=shop&redirect_uri=https%3A%2F%2Fshop.example%2Fcb");
  await page.locator("#compare").fill("https://shop.example/cb/");
  await page.getByLabel("Compare only the value of redirect_uri").check();
  await expect(page.locator(".difference")).toContainText("character 24. OAuth");
});

test("line breaks are real, JSON can be indented, and Hebrew keeps its neighbours in order", async ({ app, page }) => {
  await app.paste("/?m=one%0D%0Atwo&s=eyJhIjp7InBhc3N3b3JkIjoiV2ludGVyNzcifX0&u=https://b.example/%D7%90/%D7%91");
  expect((await box(app.rowsNamed("m"))).height).toBeGreaterThanOrEqual(48);
  await app.pressIn("s", "show-indented");
  expect(await page.locator(".task pre").textContent()).toBe('{\n  "a": {\n    "password": "••••••"\n  }\n}');
  const [first, second] = ["א", "ב"].map((letter) => app.rowsNamed("u").locator("bdi", { hasText: letter }));
  expect((await box(first)).x).toBeLessThan((await box(second)).x);
});

test("kept escapes are a link in the plain box's head, and an empty query is no row", async ({ app, page }) => {
  await app.paste("https://a.example/a%2Fb");
  await expect(page.locator("#status li")).toHaveCount(0);
  await expect(app.breakdown.locator(".parts > li")).toHaveCount(1);
  await expect(page.locator(".card-head [data-action=decode-all]")).toHaveText("Decode 1 more");
});

test("the empty page offers four examples, and folds what is empty", async ({ app, page }) => {
  await expect(app.action("try-example")).toHaveCount(4);
  await expect(page.locator("[data-function]:visible, .topic")).toHaveCount(0);
  await app.press("try-example", 1);
  await expect(app.answer).toContainText("https://example.com/offers?item=7");
  await expect(app.action("try-example")).toHaveCount(0);
});

test("the likely makers of a text come first, and all can be shown", async ({ app, page }) => {
  for (const language of ["js", "python", "php", "java", "ruby"]) await page.click(`[data-language=${language}]`);
  await app.paste("a%20b");
  await expect(page.locator("#made-by")).toContainText(/^Could be made by: Ruby/);
  await app.press("all-makers");
  await expect(page.locator("#made-by")).toContainText("Swift");
});

testInNewTab.describe("on a phone", () => {
  testInNewTab.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, locale: "es" });

  testInNewTab("after Paste, a wrapped link's clean form and its Copy are in view", async ({ app, page }) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), WRAPPED);
    await app.action("paste").tap();
    await expect(app.answer.locator("code")).toHaveText("https://www.ejemplo.es/matrícula?curso=2027");
    await expect(app.answer).toBeInViewport({ ratio: 1 });
    await app.action("copy-clean").tap();
    await app.expectClipboard(CLEAN);
  });

  testInNewTab("fields have 16 px text, targets have 40 px, and no key is named", async ({ app, page }) => {
    await app.paste(LONG);
    await app.values("param").first().tap();
    const sizes = await page
      .locator("textarea")
      .evaluateAll((all) => all.map((field) => getComputedStyle(field).fontSize));
    expect(sizes).toEqual(["16px", "16px", "16px", "16px"]);
    for (const target of await page.locator(":is(.button, .icon, .rules label, .label):visible").all()) {
      expect((await box(target)).height).toBeGreaterThanOrEqual(40);
    }
    await expect(page.getByText("Esc para cancelar")).toBeHidden();
  });

  testInNewTab("a fixed charset is in sight", async ({ app, page }) => {
    await page.locator("#more summary").tap();
    await page.locator("#charset").selectOption("Shift_JIS");
    await page.locator("h1").tap();
    await expect(app.action("automatic-charset")).toContainText("Shift_JIS");
    await app.press("automatic-charset");
    await expect(page.locator("#charset")).toHaveValue("auto");
  });
});

test.describe("at 360 px", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a symbol's explanation is in view, and the guide's labels stand apart", async ({ app, page }) => {
    await page.locator("summary", { hasText: "Symbols" }).click();
    await page.locator("[data-symbol]").last().click();
    await expect(page.locator("#symbol-detail")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
    await app.press("guide");
    await page.locator(".topic:has(.symbol-table) summary").click();
    const [label, value] = await Promise.all(
      (await page.locator("#guide .elsewhere").first().locator("> *").all()).map(box),
    );
    expect(value.y).toBeGreaterThanOrEqual(label.y + label.height - 1);
  });
});
