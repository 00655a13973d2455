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
