import { expect, test } from "./app.ts";
import { AWKWARD_TEXT, misalignments } from "./tint.ts";

test("each box follows the other on every keystroke", async ({ app }) => {
  await app.plain.pressSequentially("ñ &");
  await expect(app.encoded).toHaveValue("%C3%B1%20%26");
  await app.encoded.press("End");
  await app.encoded.pressSequentially("%4");
  await expect(app.plain).toHaveValue("ñ &%4");
  await app.encoded.press("1");
  await expect(app.plain).toHaveValue("ñ &A");
});

test("an edit in mid-text keeps the caret, the other bytes, and is one step of Undo", async ({ app }) => {
  const pasted = "https://example.com/%7e?page=2&n=%c3%b1";
  await app.paste(pasted);
  await app.select("2");
  await app.page.keyboard.type("3 4");
  await expect(app.encoded).toHaveValue("https://example.com/%7e?page=3%204&n=%c3%b1");
  expect(await app.selection(app.plain)).toEqual([30, 30]);
  await app.page.keyboard.press("ControlOrMeta+z");
  await expect(app.encoded).toHaveValue(pasted);
  expect(await app.selection(app.plain)).toEqual([28, 28]);
});

test("Undo brings back a delimiter as it was pasted", async ({ app }) => {
  await app.paste("a=%31&b=x+y");
  await app.select("&");
  await app.page.keyboard.press("Delete");
  await app.page.keyboard.press("ControlOrMeta+z");
  await expect(app.encoded).toHaveValue("a=%31&b=x+y");
});

test("pasting over all of the plain text encodes it afresh", async ({ app }) => {
  await app.paste("https://example.com/%7e");
  await app.paste("https://example.com/a", app.plain);
  await expect(app.encoded).toHaveValue("https%3A%2F%2Fexample.com%2Fa");
});

test("an input method composes undisturbed", async ({ app, context }) => {
  const session = await context.newCDPSession(app.page);
  await app.plain.focus();
  for (const text of ["に", "にほ"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await session.send("Input.insertText", { text: "日本" });
  await expect(app.plain).toHaveValue("日本");
  await expect(app.encoded).toHaveValue("%E6%97%A5%E6%9C%AC");
});

test("Copy gives the exact result, and lengths count code points", async ({ app }) => {
  await app.paste("%F0%9F%98%80%0D%0A");
  await expect(app.page.locator(".length")).toHaveText(["3 characters", "18 characters"]);
  await app.press("copy-plain");
  await app.expectClipboard("😀\r\n");
  await app.press("copy-encoded");
  await app.expectClipboard("%F0%9F%98%80%0D%0A");
});

test("a refused clipboard leaves the text selected", async ({ app }) => {
  await app.plain.fill("a b");
  await app.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await app.press("copy-encoded");
  await expect(app.notice("copy-refused")).toBeVisible();
  expect(await app.selection(app.encoded)).toEqual([0, 5]);
  await app.row("php.urlencode").click();
  await expect(app.page.locator("#toast textarea:focus")).toHaveValue("a+b");
});

test("line by line can be switched, and Whole URL holds it on", async ({ app }) => {
  const lineByLine = app.page.locator("#line-by-line");
  await app.plain.fill("a b\nc");
  await lineByLine.check();
  await expect(app.encoded).toHaveValue("a%20b\nc");
  await lineByLine.uncheck();
  await expect(app.encoded).toHaveValue("a%20b%0Ac");
  await app.rule("url").click();
  await expect(lineByLine).toBeChecked();
  await expect(lineByLine).toBeDisabled();
});

test("every example loads, and Undo and Redo restore text and choices", async ({ app }) => {
  await app.plain.fill("añ o");
  await app.page.locator("#charset").selectOption("windows-1252");
  for (let index = 0; index < (await app.action("example").count()); index++) {
    await app.press("example", index);
    await expect(app.plain).not.toHaveValue("añ o");
    await app.press("undo");
    await expect(app.encoded).toHaveValue("a%F1%20o");
    await expect(app.page.locator("#charset")).toHaveValue("windows-1252");
  }
  await app.press("redo");
  await expect(app.plain).not.toHaveValue("añ o");
});

test("Show steps through the faults", async ({ app }) => {
  await app.paste("😀%\r\n%z");
  for (const expected of [2, 4, 2]) {
    await app.press("show");
    expect(await app.selection(app.encoded)).toEqual([expected, expected + 1]);
  }
});

test("too long a text is refused, kept, and leaves no stale result", async ({ app }) => {
  test.slow();
  await app.paste("old");
  await app.paste("abcdefghi ".repeat(200_001));
  await expect(app.notice("too-long")).toContainText("2,000,000");
  await expect(app.plain).toHaveValue("");
  expect(await app.encoded.evaluate((box: HTMLTextAreaElement) => box.textLength)).toBe(2_000_010);
});

test("Undo keeps its place, so a second click does not land on Redo", async ({ app, page }) => {
  const idle = await app.action("undo").boundingBox();
  await expect(app.action("undo")).toBeDisabled();
  await app.plain.fill("mine");
  await app.paste("other");
  await app.press("clear");
  await app.action("undo").dblclick();
  await expect(app.plain).toHaveValue("mine");
  await expect(app.action("redo")).toBeEnabled();
  expect(await page.locator(".undo").boundingBox()).toEqual(idle);
});

test("the keyboard's undo takes back typing, and then a button", async ({ app, page }) => {
  await app.paste("50%");
  await app.press("escape-percent");
  await app.encoded.press("End");
  await page.keyboard.type("x");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.encoded).toHaveValue("50%25");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.encoded).toHaveValue("50%");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(app.encoded).toHaveValue("50%25");
});

test("the result's Copy is the prominent one, and an empty box copies nothing", async ({ app, page }) => {
  await app.paste("kept");
  await expect(page.locator(".primary")).toHaveAttribute("data-action", "copy-plain");
  await app.press("clear");
  await app.press("copy-encoded");
  await expect(page.locator(".primary, .toast")).toHaveCount(0);
  expect(await app.clipboard()).toBe("kept");
});

test("the boxes grow to ten lines, and then scroll together", async ({ app, page }) => {
  const hidden = (box: HTMLElement) => box.scrollHeight - box.clientHeight;
  await app.paste("a%20b\n".repeat(9));
  expect(await app.encoded.evaluate(hidden)).toBe(0);
  await app.paste("a%20b\n".repeat(50));
  expect(await app.encoded.evaluate(hidden)).toBe(41 * 21);
  await app.plain.hover();
  await app.plain.evaluate((box) => box.scrollTo(0, 300));
  for (const follower of [app.encoded, ...(await page.locator("[data-backdrop]").all())]) {
    await expect.poll(() => follower.evaluate((box) => box.scrollTop)).toBe(300);
  }
});

test("escapes are tinted and faults underlined, up to a length", async ({ app, page }) => {
  const backdrop = page.locator("[data-backdrop=encoded]");
  await app.paste("a%C3%B1o%20%z");
  await expect(backdrop.locator(".escape")).toHaveText(["%C3%B1", "%20"]);
  await expect(backdrop.locator(".fault")).toHaveText(["%"]);
  await app.paste("%20a".repeat(5_000));
  await expect(backdrop.locator(".escape")).toHaveCount(5_000);
  await app.encoded.press("a");
  await expect(backdrop).toBeEmpty();
});

test("text dropped on the page goes into the encoded box, and the browser opens nothing", async ({ app, context }) => {
  const session = await context.newCDPSession(app.page);
  const link = "https://example.com/?token=a%20b";
  const data = { items: [{ mimeType: "text/uri-list", data: link }], dragOperationsMask: 1 };
  await app.plain.fill("mine");
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 20, data });
  }
  await expect(app.encoded).toHaveValue(link);
  expect(context.pages()).toHaveLength(1);
  await app.press("undo");
  await expect(app.plain).toHaveValue("mine");
});

for (const width of [1280, 360]) {
  test(`the tint stays behind its text at ${width} px`, async ({ app }) => {
    await app.page.setViewportSize({ width, height: 800 });
    expect(await app.page.evaluate(misalignments, AWKWARD_TEXT)).toEqual([]);
  });
}

test("a pasted carriage return is encoded and named as one, also after more typing", async ({ app, page }) => {
  await app.paste("key\r", app.plain);
  await expect(app.encoded).toHaveValue("key%0D");
  await page.keyboard.type("x");
  await expect(app.encoded).toHaveValue("key%0Dx");
  await app.press("tab-bytes");
  await expect(page.locator("#bytes tbody tr").nth(3)).toContainText(/carriage return.*U\+000D/);
});

test("Bytes tells the two direction marks apart", async ({ app, page }) => {
  await app.paste("%E2%80%8E%E2%80%8F");
  await app.press("tab-bytes");
  await expect(page.locator("#bytes .tag")).toHaveText(["a left-to-right mark", "a right-to-left mark"]);
});

test("the prominent Copy of a request, an edited link or a built one is the encoded box's", async ({ app, page }) => {
  const prominent = page.locator(".box .primary");
  await app.paste("curl 'https://a.example/?q=a%20b'");
  await expect(prominent).toHaveAttribute("data-action", "copy-encoded");
  await app.paste("https://a.example/?q=a%20b");
  await expect(prominent).toHaveAttribute("data-action", "copy-plain");
  await app.set("q", "c d");
  await expect(prominent).toHaveAttribute("data-action", "copy-encoded");

  await app.press("clear");
  await app.press("build-link");
  await page.locator("[data-edit=base]").fill("a.example/a b");
  await app.press("build");
  await expect(prominent).toHaveAttribute("data-action", "copy-encoded");
});
