import { expect, test } from "./app.ts";

const NESTED = "https://example.com/in?next=https%3a%2f%2fb.example%2f%3fitem%3d7%26ref%3dmail&n=%c3%b1";

test("a click on a value edits it, and nothing changes until Enter", async ({ app, page }) => {
  await app.paste(NESTED);
  await app.rowsNamed("item").locator("[data-field=value]").click();
  await page.keyboard.type("70 &");
  await expect(app.encoded).toHaveValue(NESTED);
  await page.keyboard.press("Enter");
  await expect(app.encoded).toHaveValue(NESTED.replace("%3d7", "%3d70%2520%2526"));
  await expect(app.rowsNamed("item").locator(".label")).toBeFocused();
  await app.press("undo");
  await expect(app.encoded).toHaveValue(NESTED);
});

test("Esc cancels, and leaving the field commits", async ({ app, page }) => {
  await app.paste("/?a=1");
  await app.pressIn("a", "edit-value");
  await page.keyboard.type("2");
  await page.keyboard.press("Escape");
  await expect(app.rowsNamed("a").locator(".label")).toBeFocused();
  await expect(app.encoded).toHaveValue("/?a=1");
  await app.pressIn("a", "edit-value");
  await page.keyboard.type("3");
  await app.plain.click();
  await expect(app.encoded).toHaveValue("/?a=3");
  await expect(app.plain).toBeFocused();
});

test("a nested name can be emptied on the way to another", async ({ app, page }) => {
  await app.paste("/?state=a%3D1%26b%3D2&user=ana");
  await app.pressIn("a", "edit-name");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("id\n");
  await expect(app.encoded).toHaveValue("/?state=id%3D1%26b%3D2&user=ana");
});

test("a link with a password can be typed, and keeps that password when edited masked", async ({ app, page }) => {
  await app.paste("/?db=x");
  await app.pressIn("db", "edit-value");
  await page.keyboard.type("postgres://ana:Winter26@db/shop\n");
  await expect(app.encoded).toHaveValue("/?db=postgres%3A%2F%2Fana%3AWinter26%40db%2Fshop");
  await app.pressIn("db", "edit-value");
  await expect(page.locator("[data-edit=value]")).toHaveValue("postgres://ana:••••••@db/shop");
  await page.keyboard.press("End");
  await page.keyboard.type("s\n");
  await expect(app.encoded).toHaveValue("/?db=postgres%3A%2F%2Fana%3AWinter26%40db%2Fshops");
});

test("a legacy value keeps its charset", async ({ app, page }) => {
  await app.paste("/?q=a%F1o");
  await app.pressIn("q", "edit-value");
  await page.keyboard.type("Ñàü\n");
  await expect(app.encoded).toHaveValue("/?q=%D1%E0%FC");
  await expect(app.values("param")).toHaveText("Ñàü");
});

test("what does not fit stays in its field, with the reason", async ({ app, page }) => {
  await app.paste("https://h.example/a/b");
  await app.set(":host", "h.example/x");
  await expect(app.notice("edit-refused")).toContainText("host alone");
  await page.keyboard.press("Escape");
  await app.values("segment").nth(1).click();
  await page.keyboard.type("c/d\n");
  await expect(app.encoded).toHaveValue("https://h.example/a/c%2Fd");
});

test("a row is moved by keyboard, and the focus goes with it", async ({ app, page }) => {
  await app.paste("/?a=1&b=2&c=3");
  await app.rowsNamed("a").locator(".label").focus();
  for (const expected of ["/?b=2&a=1&c=3", "/?b=2&c=3&a=1"]) {
    for (const key of ["Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(app.encoded).toHaveValue(expected);
    await expect(app.rowsNamed("a").locator(".label")).toBeFocused();
  }
});

test("a double click removes one parameter", async ({ app }) => {
  await app.paste("/?a=1&b=2&c=3");
  await app.rowsNamed("a").locator("summary").click();
  await app.action("remove-param").first().dblclick();
  await expect(app.encoded).toHaveValue("/?b=2&c=3");
});

test("parameters are added one after another to the query that was chosen", async ({ app, page }) => {
  await app.paste(NESTED);
  await app.pressIn("next", "add-inside");
  for (const name of ["x", "y"]) {
    await expect(page.locator("[data-edit=new-name]")).toBeFocused();
    await page.keyboard.type(`${name}1\n`);
  }
  await expect(app.encoded).toHaveValue(NESTED.replace("mail", "mail%26x1%3d%26y1%3d"));
  await app.paste("https://h.example/");
  await app.press("new-param");
  await page.keyboard.type("q");
  await page.keyboard.press("Tab");
  await page.keyboard.type("a&b\n");
  await expect(app.encoded).toHaveValue("https://h.example/?q=a%26b");
});

test("a link is built from nothing", async ({ app, page }) => {
  await app.press("build-link");
  for (const text of ["shop.example/search", "q", "C++ & C#", "a", "1", "b"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.type("ñ\n");
  await expect(app.encoded).toHaveValue("https://shop.example/search?q=C%2B%2B%20%26%20C%23&a=1&b=%C3%B1");
  await expect(app.values("param")).toHaveText(["C++ & C#", "1", "ñ"]);
});

test("the selected row is marked in the box, and a sealed one says that it is read-only", async ({ app, page }) => {
  await app.paste(NESTED);
  await app.selectRow("ref");
  await expect(page.locator("[data-backdrop=encoded] .selected")).toHaveText(["ref", "%3d", "mail"]);
  await app.paste("https://urldefense.com/v2/url?u=https-3A__b.example_-3Fa-3D1");
  await app.selectRow("a");
  await expect(page.locator("[data-read-only]")).toBeVisible();
  await expect(app.rowsNamed("a").locator("[data-action=edit-value]")).toHaveCount(0);
});

test("an opened row copies what is inside it", async ({ app }) => {
  await app.paste("/?s=eyJuIjoiZXUtMSJ9");
  await app.pressIn("s", "copy-inside");
  await app.expectClipboard('{\n  "n": "eu-1"\n}');
});

test("the JSON tab follows a new link", async ({ app, page }) => {
  await app.paste("/?a=1");
  await app.press("tab-json");
  await page.locator("#json").fill('{"a": "2"}');
  await app.paste("/?b=3");
  await expect(page.locator("#json")).toHaveValue('{\n  "b": "3"\n}');
});

test("a value keeps its CR LF through the field", async ({ app }) => {
  await app.paste("/?m=Hi%0D%0Aall%0D%0Abye");
  await app.set("m", "Yo\nall\nand\nciao");
  await expect(app.encoded).toHaveValue("/?m=Yo%0D%0Aall%0D%0Aand%0D%0Aciao");
});

test("no row moves when a value is opened, changed or left", async ({ app, page }) => {
  await app.paste("https://h.example/p?a=1&b=2&c=3");
  const before = await app.rowsNamed("c").boundingBox();
  for (const value of [app.values("param").first(), app.values("host")]) {
    await value.click();
    await page.keyboard.type("longer.than.before");
    expect(await app.rowsNamed("c").boundingBox()).toEqual(before);
    await page.keyboard.press("Enter");
    await expect(value).toHaveText("longer.than.before");
    expect(await app.rowsNamed("c").boundingBox()).toEqual(before);
  }
});

test("no click is lost after an edit, even one that brings a notice or redraws what is pressed", async ({
  app,
  page,
}) => {
  await app.paste("https://h.example/p?a=1&b=2&c=3");
  const steps = [
    [app.values("param").nth(0), "https://u:Winter77@b.example/?x=1"],
    [app.values("param").nth(2), "7"],
    [app.values("host"), "g.example"],
    [app.values("segment"), "q"],
  ] as const;
  for (const [value, text] of steps) {
    await value.click({ delay: 60 });
    await page.keyboard.type(text);
  }
  await app.action("copy-encoded").click();
  await app.expectClipboard("https://g.example/q?a=https%3A%2F%2Fu%3AWinter77%40b.example%2F%3Fx%3D1&b=2&c=7");
});

test("the focus survives Tab out of a changed field, and the last Undo and Redo", async ({ app, page }) => {
  await app.paste("/?a=1");
  await app.pressIn("a", "edit-value");
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  await expect(app.rowsNamed("a").locator(".label")).toBeFocused();
  for (const [pressed, heir] of [
    ["undo", "redo"],
    ["redo", "undo"],
  ]) {
    await app.action(pressed).press("Enter");
    await app.action(pressed).press("Enter");
    await expect(app.action(heir)).toBeFocused();
  }
  await expect(app.encoded).toHaveValue("/?a=2");
});

test("a new parameter's text survives a visit to another row and tab", async ({ app, page }) => {
  await app.paste("/?a=1");
  await app.press("new-param");
  await page.keyboard.type("draft");
  await app.values("param").click();
  await app.press("tab-bytes");
  await app.press("tab-breakdown");
  await page.locator("[data-edit=new-value]").press("Enter");
  await expect(app.encoded).toHaveValue("/?a=1&draft=");
});

const MESSAGE = "Tea & cake #1 + 50%\nat five 🍵";
const SPELLED = "Tea%20%26%20cake%20%231%20%2B%2050%25%0Aat%20five%20%F0%9F%8D%B5";

for (const [template, fields, link] of [
  ["link", { base: "a.example", "new-name": "m", "new-value": MESSAGE }, `https://a.example?m=${SPELLED}`],
  ["mail", { to: "ana@a.example", message: MESSAGE }, `mailto:ana@a.example?body=${SPELLED.replace("%0A", "%0D%0A")}`],
  ["whatsapp", { number: "+34 600-11 22 33", message: MESSAGE }, `https://wa.me/34600112233?text=${SPELLED}`],
  ["sms", { number: "+34 600-11 22 33", message: MESSAGE }, `sms:+34600112233?body=${SPELLED}`],
  ["campaign", { base: "a.example/", utm_campaign: MESSAGE }, `https://a.example/?utm_campaign=${SPELLED}`],
] as const) {
  test(`a draft of ${template} survives another tab, and its message arrives whole`, async ({ app, page }) => {
    await app.press("build-link");
    await page.click(`[data-template=${template}]`);
    for (const [field, text] of Object.entries(fields)) await page.locator(`[data-edit=${field}]`).first().fill(text);
    await app.press("tab-json");
    await app.press("tab-breakdown");
    await app.press("build");
    await expect(app.encoded).toHaveValue(link);
  });
}

test("a click after an edit reaches the same inner value, though the edit added others before it", async ({
  app,
  page,
}) => {
  await app.paste(`/?a=1&b=${encodeURIComponent('{"p":"1","q":"2"}')}`);
  await app.pressIn("a", "edit-value");
  await page.keyboard.type('{"x":"7","y":"8"}');
  await app.rowsNamed("q").locator("[data-field=value]").click();
  await page.keyboard.type("Z\n");
  await expect(app.values("member", 1)).toHaveText(["7", "8", "1", "Z"]);
});

test("a copy that ends an edit has that edit", async ({ app, page }) => {
  await app.paste("https://a.example/?id=1&utm_source=x");
  for (const [text, action, copied] of [
    ["2", "copy-clean", "https://a.example/?id=2"],
    ["3", "copy-raw", "id=3"],
  ]) {
    await app.values("param").first().click();
    await page.keyboard.type(text);
    await app.action(action).click();
    await app.expectClipboard(copied);
  }
});

test("a refused edit keeps its text and says why, at a click on another value", async ({ app, page }) => {
  await app.paste("https://a.example/?id=1");
  await app.values("host").click();
  await page.keyboard.type("bad host/");
  await app.values("param").click();
  await expect(app.notice("edit-refused")).toBeVisible();
  await expect(page.locator("[data-edit=value]")).toHaveValue("bad host/");
});

test("a row that is edited under the filter stays, with the focus", async ({ app, page }) => {
  await app.paste("/?a=old&b&c&d&e&f&g&h&i&j");
  await page.locator("#find").fill("old");
  await app.set("a", "new");
  await expect(app.rowsNamed("a").locator(".label")).toBeFocused();
  await expect(app.values("param")).toHaveText("new");
});

test("removing a row far down leaves the page where it is", async ({ app, page }) => {
  await app.paste(`/?${Array.from({ length: 150 }, (_, index) => `p${index}=1`).join("&")}`);
  await page.evaluate(() => scrollTo(0, 1_000));
  await app.pressIn("p120", "remove-param");
  await expect(app.action("undo")).toBeFocused();
  await expect(app.rowsNamed("p119")).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("a row's menu at the bottom of the window opens within it", async ({ app }) => {
  await app.paste(`https://a.example/?${Array.from({ length: 30 }, (_, index) => `p${index}=1`).join("&")}`);
  const row = app.rowsNamed("p25");
  await row.evaluate((element) => element.scrollIntoView({ block: "end" }));
  await row.locator("summary").click();
  await expect(row.locator("[data-action=remove-param]")).toBeInViewport({ ratio: 1 });
});
