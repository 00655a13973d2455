import { LinkifyIt } from "linkify-it";
import { find } from "linkifyjs";
import { expect, test } from "./app.ts";

const LINK = "https://ana:Winter26@example.com/a?password=Winter26&u=redis%3A%2F%2Fa%3AWinter26%40db";

test("no panel draws a password until Reveal, and copies stay exact", async ({ app, page }) => {
  await app.paste(LINK);
  await app.press("all-languages");
  await app.press("copy-defanged");
  await app.expectClipboard(
    "hxxps://ana:Winter26[@]example[.]com/a?password=Winter26&u=redis[%3A%2F%2F]a%3AWinter26[%40]db",
  );
  await page.locator("[data-function]").first().click();
  await app.expectClipboard(decodeURIComponent(LINK));
  for (const selects of [false, true]) {
    await app.press("tab-breakdown");
    if (selects) await app.selectRow("password");
    for (const action of ["functions-encode", "functions-decode", "tab-bytes", "tab-servers", "tab-json"]) {
      await app.press(action);
      expect(await app.outsideFields()).not.toMatch(/Winter|57.{0,40}69.{0,40}6E/);
    }
    await expect(page.locator("#json")).toHaveValue(/"password": "••••••"/);
    await app.compare(LINK.replaceAll("26", "27"));
    await expect(app.verdict).toHaveAttribute("data-verdict", "different");
    expect(await app.outsideFields()).not.toContain("Winter26");
  }
  await app.press("reveal");
  await expect(page.locator(".compared")).toContainText("Winter26");
  await expect(page.locator("#functions")).toContainText("Winter26");
});

const INNER = [
  "https://www.evil-login.com/a?to=ana@mail.org",
  "ftp://user@10.0.0.1/x.zip",
  "mailto:ana@mail.org?cc=bo@mail.org",
  "//пример.рф/a",
  "evil.com",
  "https://evil.pl/a.py?u=localhost/x",
  "HTTP://localhost:80/?next=//evil.io",
];
const base64 = (text: string) => Buffer.from(text).toString("base64url");
const WRAPPINGS: ((inner: string) => string)[] = [
  (inner) => `https://o.example.com/?u=${inner}`,
  (inner) => `https://o.example.com/?u=${encodeURIComponent(inner)}`,
  (inner) => `https://o.example.com/go/${encodeURIComponent(encodeURIComponent(inner))}/x`,
  (inner) => `https://o.example.com/#/r?j=${encodeURIComponent(JSON.stringify({ a: [inner] }))}`,
  (inner) => `https://o.example.com/?b=${encodeURIComponent(`see ${inner} now`).replaceAll("%20", "+")}`,
  (inner) => `https://o.example.com/?s=${base64(inner)}`,
  (inner) => `https://o.example.com/?t=${base64('{"alg":"none"}')}.${base64(JSON.stringify({ inner }))}.c2ln`,
  (inner) => `https://urldefense.com/v3/__${inner}__;!!A!B$`,
  (inner) => `data:text/plain,${encodeURIComponent(inner)}`,
];

test("no linkifier finds a link in a defanged copy, however often it is decoded", async ({ app }) => {
  const once = INNER.flatMap((inner) => WRAPPINGS.map((wrap) => wrap(inner)));
  const links = [...INNER, ...once, ...once.flatMap((inner) => WRAPPINGS.map((wrap) => wrap(inner)))];
  await app.paste(links.join("\n"));
  await app.press("copy-defanged");
  await expect.poll(async () => (await app.clipboard()).split("\n").length).toBe(links.length);
  let copy = await app.clipboard();
  const found = new Set<string>();
  for (let round = 0; round < 4; round++) {
    for (const { value } of find(copy)) found.add(value);
    for (const { raw } of new LinkifyIt({ fuzzyLink: true, fuzzyIP: true }).match(copy) ?? []) found.add(raw);
    copy = copy.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent);
  }
  expect([...found].slice(0, 10)).toEqual([]);
});

test("the sheet shows what was copied, and a press hides a value or brings it back", async ({ app, page }) => {
  const command = "curl 'https://a.example/orders?status=open&customer=48291' \\\n  -b 'sid=x7; theme=dark'";
  const sheet = page.locator("#copied");
  await app.paste(command);
  await app.press("copy-redacted");
  await app.expectClipboard(command.replace("48291", "REDACTED").replace("x7", "REDACTED"));
  await expect(sheet).toContainText("Copied with 2 values hidden");

  await sheet.getByRole("button", { name: "REDACTED" }).first().click();
  await sheet.getByRole("button", { name: "dark" }).click();
  await expect(sheet).toContainText("Not copied yet: 2 values hidden");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await expect(sheet.getByRole("button", { pressed: true }).first()).toBeFocused();
  await app.press("copy-again");

  const chosen = "curl 'https://REDACTED/orders?status=open&customer=48291' \\\n  -b 'sid=REDACTED; theme=REDACTED'";
  await app.expectClipboard(chosen);
  expect(await sheet.locator("pre").textContent()).toBe(chosen);
  await expect(sheet).toContainText("Copied with 3 values hidden");
  await expect(app.encoded).toHaveValue(command);
});

test("both copies are offered for any text, wherever the caret is", async ({ app }) => {
  await app.paste("https://a.example/?n=48291\nticket Otter42z is open");
  await app.press("copy-redacted");
  await app.expectClipboard("https://a.example/?n=REDACTED\nticket REDACTED");
  await app.paste("mail ana@example.com");
  await app.press("copy-defanged");
  await app.expectClipboard("mail ana[@]example[.]com");
});

test("no copy has a mask in a value's place", async ({ app, page }) => {
  await app.paste("/?password=a%26b&raw=%FF%FE%00&page=1");
  await app.press("copy-json");
  await expect.poll(() => app.clipboard()).toContain('{"name": "password", "value": "REDACTED"}');
  await app.press("tab-json");
  await app.press("copy-query-json");
  await expect.poll(() => app.clipboard()).toContain('"password": "REDACTED"');
  const json = page.locator("#json");
  await json.fill((await json.inputValue()).replace('"1"', '"2"'));
  await expect(page.locator("#json-query")).toHaveText("password=••••••&raw=%FF%FE%00&page=2");
  await app.press("copy-query");
  await app.expectClipboard("password=a%26b&raw=%FF%FE%00&page=2");
});

test("underscores in a value are not drawn as a mask", async ({ app }) => {
  await app.paste("a=______&pwd=Winter26");
  await expect(app.result("js.decodeURIComponent")).toHaveText("a=______&pwd=••••••");
});
