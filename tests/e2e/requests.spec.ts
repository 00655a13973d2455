import { expect, test } from "./app.ts";

const COMMAND = `curl 'https://e.example/s?q=a+b' \\
  -H 'accept: */*' \\
  -d 'a[]=1&a[]=2' -d @more.txt`;

test("headers with nothing to decode fold away, and can be edited once shown", async ({ app }) => {
  await app.paste(COMMAND);
  await expect(app.rowsNamed("accept")).toBeHidden();
  await expect(app.values("body")).toHaveText("more.txt");
  await expect(app.parts("body")).toContainText("a file, not read");

  await app.press("unfold");
  await app.set("accept", "it's");
  await expect(app.encoded).toHaveValue(COMMAND.replace("*/*", "it'\\''s"));
  await expect(app.rowsNamed("accept")).toBeVisible();
});

test("a parameter is added to the body, which Servers then reads", async ({ app }) => {
  await app.paste("curl https://e.example/s?q=1 -d a=1");
  await app.press("new-body-param");
  await app.page.locator("[data-edit=new-name]").fill("b");
  await app.page.locator("[data-edit=new-value]").fill("x y");
  await app.page.keyboard.press("Enter");
  await expect(app.encoded).toHaveValue("curl https://e.example/s?q=1 -d 'a=1&b=x%20y'");

  await app.press("tab-servers");
  await app.press("servers-body");
  await expect(app.page.locator('[data-parser="js.qs"]')).toHaveAttribute("data-reading", '{"a": "1", "b": "x y"}');
});

test("a relative link is resolved against a base that the user gives", async ({ app }) => {
  await app.paste("../login?next=%2Fcart");
  await app.press("resolve");
  await expect(app.page.locator("#base")).toBeFocused();
  await app.page.keyboard.type("app.example/shop/cart/7");
  await expect(app.values("resolved")).toHaveText("https://app.example/shop/login?next=%2Fcart");
});

test("a typed & is left alone until the caret leaves it", async ({ app }) => {
  await app.paste("/s?q=R%20&n=1");
  await app.select(" ");
  await app.page.keyboard.type("&D");
  await expect(app.encoded).toHaveValue("/s?q=R&D&n=1");
  await expect(app.notice("breaks-value")).toHaveCount(0);

  await app.page.keyboard.press("Home");
  await app.press("escape-it");
  await expect(app.encoded).toHaveValue("/s?q=R%26D&n=1");
});

test("any charset can be picked by its reading", async ({ app }) => {
  await app.paste("?q=%CD%C9%D2");
  await app.press("every-charset");
  await app.action("read-in").filter({ hasText: "KOI8-R" }).click();
  await expect(app.plain).toHaveValue("?q=мир");
});
