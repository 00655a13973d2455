import { expect, test } from "./app.ts";

test("a fault can be selected in its box", async ({ app }) => {
  await app.paste("ma%C3%B1ana%20%E2%82");
  await app.notice("truncated-utf8").getByRole("button", { name: "Show" }).click();
  expect(await app.selection(app.encoded)).toEqual([14, 20]);
});

test("a lone surrogate in the text is located, and stays in its box", async ({ app }) => {
  await app.plain.evaluate((box: HTMLTextAreaElement) => {
    box.value = "😀\ufffd\ud83dz";
    box.dispatchEvent(new Event("input"));
  });
  await expect(app.notice("surrogate")).toHaveAttribute("data-position", "3");
  expect(await app.plain.evaluate((box: HTMLTextAreaElement) => box.value.charCodeAt(3))).toBe(0xd83d);
});

test("runners-up show their readings, and one holds for its text only", async ({ app }) => {
  await app.paste("caf%E9");
  await expect(app.notice("charset-detected")).toContainText("Windows-1252");
  await app.action("read-as").filter({ hasText: "cafй" }).click();
  await expect(app.plain).toHaveValue("cafй");
  await expect(app.action("read-as").first()).toContainText("café");
  await app.paste("a%F1o");
  await expect(app.plain).toHaveValue("año");
});

test("bytes that are no text are shown in hex", async ({ app }) => {
  await app.paste("/?hash=%12%9A%01%FE");
  await expect(app.parts("param")).toContainText("12 9A 01 FE");
});

test("an invisible character is drawn, and cannot reorder its value", async ({ app }) => {
  await app.paste("/?file=a%E2%80%AEgpj.exe");
  await expect(app.notice("invisible")).toContainText("right-to-left override (U+202E)");
  await expect(app.values("param").locator("[data-label='U+202E']")).toBeVisible();
  const lefts = await app.values("param").evaluate((value) => {
    const tail = [...value.childNodes].findLast((node) => node.textContent === "gpj.exe") as Text;
    return [0, 6].map((offset) => {
      const range = new Range();
      range.setStart(tail, offset);
      range.setEnd(tail, offset + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts[0]).toBeLessThan(lefts[1]);
});

test("the Bytes tab lists each character, and is reached by arrow keys", async ({ app }) => {
  await app.plain.fill("ñ😀");
  await app.action("tab-breakdown").press("ArrowRight");
  await expect(app.page.locator("#bytes tbody tr").last().locator("td")).toHaveText([
    "😀",
    "U+1F600",
    "F0 9F 98 80",
    "%F0%9F%98%80",
  ]);
  await expect(app.page.getByRole("tabpanel")).toContainText("2 characters, 6 bytes");
  await expect(app.breakdown).toHaveCount(0);
});

test("the two joiners have their own names", async ({ app }) => {
  await app.paste("a%E2%81%A0b");
  await expect(app.notice("invisible")).toContainText("a word joiner (U+2060)");
  await app.paste("a%E2%80%8Db");
  await expect(app.notice("invisible")).toContainText("a zero-width joiner (U+200D)");
});

test("Bytes follows the selected value, and can list only the unusual characters", async ({ app, page }) => {
  await app.paste("/?a=1&q=x+y%E2%80%8B%C3%B1");
  await app.selectRow("q");
  await app.press("tab-bytes");
  await expect(page.locator("#bytes tbody tr")).toHaveCount(5);
  await page.getByLabel("Only unusual").check();
  await expect(page.locator("#bytes tbody tr")).toContainText(["4a zero-width space", "5ñ"]);
});

test("the status line is silent on clean input, and rival buttons show their results", async ({ app, page }) => {
  await app.paste("a%20b");
  await expect(app.plain).toHaveValue("a b");
  await expect(page.locator("#status li")).toHaveCount(0);
  await app.paste("/a%2520b%2Fc");
  await expect(app.action("peel").locator("code")).toHaveText("/a b%2Fc");
  await expect(app.action("decode-all").locator("code")).toHaveText("/a%20b/c");
});

test("a button's result follows the text", async ({ app }) => {
  await app.paste("/a%2520b%2Fc");
  await app.encoded.press("d");
  await expect(app.action("peel").locator("code")).toHaveText("/a b%2Fcd");
});
