import { expect, test } from "./app.ts";

test("the side follows the source box until one is picked", async ({ app }) => {
  const rows = app.page.locator("[data-function]");
  await app.plain.fill("a b");
  await expect(rows).toHaveCount(10);
  await app.press("all-languages");
  await expect(rows).toHaveCount(28);
  await app.paste("a+b");
  await expect(rows).toHaveCount(22);
  await app.press("functions-decode");
  await app.plain.fill("c d");
  await expect(app.result("php.urldecode")).toHaveText("c d");
  await app.press("clear");
  await expect(rows).toHaveCount(28);
});

test("a decoder's row shows text, bytes or its error", async ({ app }) => {
  await app.paste("a%F1+o");
  await app.press("all-languages");
  for (const [id, outcome, result] of [
    ["python.unquote", "text", "a�+o"],
    ["go.QueryUnescape", "bytes", "a\\xF1 o"],
    ["js.decodeURIComponent", "error", "URIError"],
  ]) {
    await expect(app.row(id)).toHaveAttribute("data-outcome", outcome);
    await expect(app.result(id)).toHaveText(result);
  }
  await app.row("js.unescape").click();
  await app.expectClipboard("añ+o");
  await app.row("js.decodeURIComponent").click();
  await expect(app.page.locator(".toast")).toContainText("nothing was copied");
  await app.expectClipboard("añ+o");
});

test("a long result shows its first difference, or says that it has none", async ({ app }) => {
  const start = `https://example.com/${"a".repeat(200)}`;
  await app.paste(`${start}?q=red+wine`);
  await expect(app.row("python.unquote")).toContainText("same as the plain box");
  await expect(app.result("python.unquote")).toHaveText(`${start}?q=red+wine`);
  await expect(app.result("python.unquote_plus")).toHaveText("a?q=red wine", { useInnerText: true });
  await expect(app.result("python.unquote_plus")).toHaveText(`${start}?q=red wine`);
  await expect(app.row("python.unquote_plus").locator("mark")).toBeInViewport({ ratio: 1 });
  await app.press("unfold");
  await expect(app.result("python.unquote")).toHaveText(`${start}?q=red+wine`, { useInnerText: true });
});

test("the encoders that would have made the text are marked", async ({ app }) => {
  await app.paste("/?q=a+%7E%2A");
  await app.parts("param").locator(".label").click();
  await expect(app.page.locator("#made-by")).toHaveText("Could be made by: PHP urlencode");
  await app.press("functions-encode");
  await expect(app.page.locator("[data-made-by]")).toHaveAttribute("data-function", "php.urlencode");
});

test("a tick stands only on rows that show the pasted text", async ({ app }) => {
  await app.paste("red+wine");
  await app.press("functions-encode");
  const ticked = await app.page.locator("[data-made-by] [data-field=result]").allTextContents();
  expect(new Set(ticked)).toEqual(new Set(["red+wine"]));
});

test("rows narrow to one's languages, and copy a line of code", async ({ app }) => {
  await app.plain.fill('#{a}"\n');
  await expect(app.page.locator(".chip[aria-pressed=true]")).toHaveText(["JavaScript", "Python", "PHP", "Java"]);
  for (const id of ["js", "python", "php", "java", "ruby", "go"])
    await app.page.locator(`[data-language=${id}]`).click();
  await expect(app.page.locator(".language h3")).toHaveText(["Go 1.26", "Ruby 4.0"]);
  await expect(app.page.locator("[data-function]")).toHaveCount(5);
  await app.press("copy-code", 3);
  await app.expectClipboard('require "cgi/escape"; puts CGI.escape("\\#{a}\\"\\n")');
});

test("for a selected value, the right calls are marked and those that would break it say why", async ({
  app,
  page,
}) => {
  await app.paste("https://e.example/a%20b?q=C%2B%2B%20%26%20Go");
  await page.locator("[data-language=swift]").click();
  await app.selectRow("q");
  await app.press("functions-encode");
  const right = page.locator("[data-right-call] .function-name");
  await expect(right).toHaveText(["encodeURIComponent", "quote_plus", "urlencode", "URLEncoder.encode"]);
  await expect(app.row("swift.urlQueryAllowed")).toContainText("leaves & and + raw");
  await app.values("segment").click();
  await expect(right).toHaveText(["encodeURIComponent", "quote(safe='')", "rawurlencode", ".urlPathAllowed"]);
  await expect(app.row("java.URLEncoder")).toContainText("its + is no space here");
});

test("a mask hides neither that a call breaks a password nor that servers disagree about it", async ({ app, page }) => {
  await app.paste("https://e.example/?password=a%26b%");
  await app.selectRow("password");
  await app.press("functions-encode");
  await expect(app.row("js.encodeURI")).toContainText("Breaks the link. Reveal says why.");
  await expect(page.locator("[data-made-by]")).toHaveCount(0);
  await app.press("tab-servers");
  await expect(page.locator(".summary")).toContainText("disagree about a masked password");
});

test("Java's row says what Java 17 does otherwise, and copies Kotlin too", async ({ app }) => {
  await app.paste("$20%+discount");
  await expect(app.row("java.URLDecoder")).toHaveAttribute("data-outcome", "error");
  await expect(app.row("java.URLDecoder")).toContainText("Java 17 raises nothing");
  await app.press("copy-kotlin");
  await app.expectClipboard(
    'println(java.net.URLDecoder.decode("\\$20%+discount", java.nio.charset.StandardCharsets.UTF_8))',
  );
});

test("the Servers grid merges equal columns, and explains the cells that differ", async ({ app, page }) => {
  const columns = page.locator(".servers thead th:has([data-parser])");
  await app.press("tab-servers");
  await app.paste("q=red+wine");
  await expect(columns).toHaveCount(1);
  await expect(page.locator("[data-parser='js.qs']")).toHaveAttribute("data-reading", '{"q": "red wine"}');
  await app.paste("/?a.b=1&c=");
  await expect(columns).toHaveCount(3);
  await expect(page.locator(".servers .differs")).toHaveText(['a_b: "1"renamed to a_b', "dropped: it has no value"]);
  await app.paste("/?a[]=1;b=50%");
  await expect(page.locator("[data-parser^='ruby.Rack']")).toHaveAttribute("data-reading", "error");
  await expect(page.getByRole("tabpanel")).toContainText("Tomcat answers 400 to the raw [");
  await app.paste("/?a=1;b=2");
  await expect(page.locator(".servers thead")).toContainText("Rack 2");
  await app.paste("/?a[12345678901234567]=1");
  await expect(page.locator("[data-parser='js.qs']")).toHaveAttribute("data-reading", "unmodelled");
});

test("the Servers grid reads a fragment's route, and says that no server sees it", async ({ app, page }) => {
  await app.press("tab-servers");
  await app.paste("/?a=1#/route?b=2");
  await expect(page.getByRole("tabpanel")).toContainText("never reaches a server");
  await expect(page.locator(".servers tbody th")).toHaveText(["a"]);
  await app.press("servers-fragment");
  await expect(page.locator(".servers tbody th")).toHaveText(["b"]);
});

test("a query becomes JSON, and edited JSON a query", async ({ app }) => {
  const json = app.page.locator("#json");
  await app.paste("https://example.com/?a[]=1&a[]=2#top");
  await app.press("tab-json");
  await app.press("convention", 1);
  await expect(json).toHaveValue('{\n  "a": ["1", "2"]\n}');

  await json.fill('{"a": {"b": 1,}}');
  await expect(app.notice("json-problem")).toContainText("character 15: expected a key");
  await json.fill('{"a": {"b": "x y"}}');
  await expect(app.page.locator("#json-query")).toHaveText("a[b]=x%20y");
  await app.press("convention", 3);
  await expect(app.notice("json-problem")).toContainText("cannot nest");
  await app.press("convention", 2);
  await app.press("use-query");
  await expect(app.encoded).toHaveValue("https://example.com/?a.b=x%20y#top");
});
