import { expect, test } from "./app.ts";

test("the symbol map is one tab stop, and explains a key", async ({ app }) => {
  const keys = app.page.locator("[data-symbol]");
  const detail = app.page.locator("#symbol-detail dd");
  await expect(keys).toHaveCount(35);
  await expect(app.page.locator("[data-symbol][tabindex='0']")).toHaveCount(1);
  const before = await app.plain.boundingBox();
  await keys.first().click();
  expect(await app.plain.boundingBox()).toEqual(before);
  await expect(detail).toHaveText(["%20", "%20", "+", "%20"]);
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) await app.page.keyboard.press(key);
  await expect(detail.nth(1)).toHaveText("}in a path%7D");
  await app.rule("url").click();
  await expect(app.page.locator("[data-symbol].changed")).toHaveText(["␣", '"', "'", "<", ">", "ñ"]);
});

test("JavaScript's rows are what this browser returns", async ({ app }) => {
  const text = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => index + 32))}ñ日😀`;
  await app.plain.fill(text);
  const real = await app.page.evaluate(
    (input) => ({
      "js.encodeURIComponent": encodeURIComponent(input),
      "js.encodeURI": encodeURI(input),
      "js.escape": escape(input),
      "js.URLSearchParams": new URLSearchParams({ "": input }).toString().slice(1),
    }),
    text,
  );
  for (const [id, result] of Object.entries(real)) await expect(app.result(id)).toHaveText(result);
});

test("a row marks its differences, and copies all of its result", async ({ app }) => {
  await app.plain.fill("a b*");
  await expect(app.row("php.urlencode").locator("mark")).toHaveText(["+", "%2A"]);
  await app.row("php.urlencode").press("Enter");
  await app.expectClipboard("a+b%2A");
  await app.plain.fill("ñ".repeat(1_000));
  await expect(app.row("python.quote")).toContainText("first 4,000 characters");
  await app.row("python.quote").click();
  await app.expectClipboard("%C3%B1".repeat(1_000));
});

test("a selected value shows its raw form and feeds the rows", async ({ app }) => {
  await app.paste("https://example.com/a%20b?q=x+%2a");
  await app.press("functions-encode");
  await app.values("param").click();
  await expect(app.page.locator("[data-field=raw]")).toHaveText("q=x+%2a");
  await expect(app.result("java.URLEncoder")).toHaveText("x+*");
  await expect(app.row("java.URLEncoder").locator("mark")).toHaveCount(0);
  await app.press("switch-plus");
  await expect(app.values("param")).toHaveText("x+*");
  await app.parts("param").locator(".copy").click();
  await app.expectClipboard("x+*");
  await app.values("segment").click();
  await expect(app.row("java.URLEncoder").locator("mark")).toHaveText("+");
  await app.press("copy-segment");
  await app.expectClipboard("a b");
});

test("a password is revealed for one text only", async ({ app }) => {
  await app.paste("redis://app:first77@example.com");
  await app.press("reveal");
  await expect(app.values("password")).toHaveText("first77");
  await app.paste("redis://app:second88@example.com");
  await expect(app.values("password")).toHaveText("••••••");
});

test("a nested URL opens with a way back, and is never an anchor", async ({ app }) => {
  const outer = "https://example.com/?next=https%3A%2F%2Fb.example%2F";
  await app.paste(outer);
  await expect(app.breakdown.locator("a")).toHaveCount(0);
  await app.press("open-nested");
  await expect(app.values("host")).toHaveText("b.example");
  await app.press("back");
  await expect(app.encoded).toHaveValue(outer);
});

test("the breakdown follows the caret, and lists more on request", async ({ app }) => {
  await app.paste(`https://a.example/\r\nhttps://b.example/?${"a=1&".repeat(250)}\r\n`);
  await expect(app.values("host")).toHaveText("b.example");
  await app.press("more");
  await expect(app.parts("param")).toHaveCount(250);
  await app.encoded.press("ControlOrMeta+Home");
  await expect(app.values("host")).toHaveText("a.example");
});

test("the panels are drawn in the same frame as the boxes", async ({ app }) => {
  const drawn = await app.encoded.evaluate(async (box: HTMLTextAreaElement) => {
    box.value = `/?q=${"a%20".repeat(2_400)}`;
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    await new Promise(requestAnimationFrame);
    const fields = ["[data-part=param] [data-field=value]", "[data-field=result]"];
    return fields.map((field) => document.querySelector(field)?.textContent?.slice(0, 8));
  });
  expect(drawn).toEqual(["a a a a ", "/?q=a a "]);
});

test("with no breakdown, the rows take the full width", async ({ app, page }) => {
  const widthOf = async (selector: string) => (await page.locator(selector).boundingBox())?.width;
  await app.plain.fill("a b");
  await expect(app.breakdown).toHaveText("This is one value, not a link.");
  expect(await widthOf("#functions")).toBe(await widthOf(".boxes"));
});
