import { expect, test } from "./app.ts";

const NESTED = "https://example.com/in?next=https%3a%2f%2fb.example%2f%3fitem%3d7%26ref%3dmail&n=%c3%b1";
const SIGNED = "https://example.com/a?Expires=1767225600&Signature=x&Key-Pair-Id=KDEMO&utm_source=n";

test("the tree opens by itself, and the destination stands first", async ({ app }) => {
  await app.paste(`https://www.google.com/url?q=${encodeURIComponent(NESTED)}`);
  await expect(app.page.locator("[data-part]").first()).toHaveAttribute("data-part", "destination");
  await expect(app.values("host", 2)).toHaveText("b.example");
  await expect(app.values("param", 2)).toHaveText(["7", "mail"]);
});

test("hitting a bound is shown", async ({ app }) => {
  await app.paste("[".repeat(40) + "]".repeat(40));
  await expect(app.page.locator("[data-bound]")).toContainText("16 layers");
});

test("a signed link warns before it is changed", async ({ app }) => {
  await app.paste(SIGNED);
  await app.press("remove-trackers");
  await expect(app.notice("signed-link")).toBeVisible();
  await expect(app.encoded).toHaveValue(SIGNED);
  await app.press("remove-trackers-anyway");
  await expect(app.encoded).toHaveValue(SIGNED.replace("&utm_source=n", ""));
  await app.pressIn("Expires", "edit-value");
  await expect(app.notice("signed-link")).toBeVisible();
  await app.page.keyboard.press("Escape");
  await app.pressIn("Expires", "remove-param");
  await expect(app.encoded).toHaveValue(/Expires/);
  await app.press("edit-anyway");
  await expect(app.encoded).not.toHaveValue(/Expires/);
});

test("each copy shows what it copied", async ({ app }) => {
  await app.paste("https://example.com/?key=k1");
  for (const [action, text] of [
    ["copy-redacted", "https://example.com/?key=REDACTED"],
    ["copy-defanged", "hxxps://example[.]com/?key=k1"],
    [
      "copy-json",
      '{\n  "scheme": "https",\n  "host": "example.com",\n  "params": [\n    {"name": "key", "value": "k1"}\n  ]\n}',
    ],
  ]) {
    await app.press(action);
    await app.expectClipboard(text);
    await expect(app.page.locator("#copied pre")).toHaveText(text);
  }
});

test("Compare takes the link or a selected value, and marks the first difference", async ({ app }) => {
  const verdict = app.page.locator("[data-verdict]");
  await app.paste("/auth?redirect_uri=https%3A%2F%2Fshop.example%2Fcb&a=1");
  await app.press("tab-compare");
  await app.page.locator("#compare").fill("/auth?a=1&redirect_uri=https://shop.example/cb");
  await expect(verdict).toHaveAttribute("data-verdict", "order");

  await app.press("tab-breakdown");
  await app.parts("param").first().locator(".label").click();
  await app.press("tab-compare");
  await app.page.locator("#compare").fill("https://shop.example/Cb");
  await expect(verdict).toHaveAttribute("data-verdict", "different");
  await expect(app.page.locator(".difference mark")).toHaveText(["c", "C"]);
});

test("the stepper and the caret pick among the links of a text", async ({ app, page }) => {
  await app.paste("From https://a.example/?x=1 to https://b.example/?y=2, twice\nFailed");
  await expect(page.locator(".stepper")).toContainText("1 of 2 a.example line 1");
  await app.set("x", "a much longer value than before");
  await expect(app.values("host")).toHaveText("a.example");
  await app.action("previous-link").press("Enter");
  await expect(app.values("host")).toHaveText("b.example");
  await expect(app.action("previous-link")).toBeFocused();
  await app.select("a.example");
  await expect(app.values("host")).toHaveText("a.example");
  await app.select("b.example");
  await expect(app.values("host")).toHaveText("b.example");
});
