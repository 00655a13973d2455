import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./app.ts";
import { ROOT } from "./server.ts";

interface Recording {
  signer: string;
  text: string;
  secret: string;
  token_secret?: string;
  canonical: string;
  given?: Record<string, string>;
  mistakes?: string;
  verdict?: string;
}

const RECORDINGS: Recording[] = readFileSync(join(ROOT, "tests/recorded-signatures.jsonl"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => JSON.parse(line));

function recorded(fits: (recording: Recording) => unknown): Recording {
  return RECORDINGS.find(fits) as Recording;
}

const LINK = recorded((own) => own.signer === "botocore client");

test("the tab is there only for a signed text, and says whether its secret fits", async ({ app, page }) => {
  await app.paste("https://e.example/?signature=1");
  await expect(app.action("tab-signature")).toHaveCount(0);
  await app.paste(LINK.text);
  await app.press("tab-signature");
  expect(await page.locator("[data-field=canonical]").textContent()).toBe(LINK.canonical);
  await app.press("copy-canonical");
  await app.expectClipboard(LINK.canonical);
  await page.locator("#secret").fill("wrong");
  await expect(page.locator("[data-signature=differs]")).toBeVisible();
  await page.locator("#secret").fill(LINK.secret);
  await expect(page.locator("[data-signature=matches]")).toContainText("nothing of expiry");
  await app.paste("/?a=1");
  await expect(app.parts("param")).toBeVisible();
});

test("what the text lacks is asked for, and only a given method can be wrong", async ({ app, page }) => {
  const put = recorded((own) => own.given?.method === "PUT" && own.given["content-type"]);
  await app.paste(put.text);
  await app.press("tab-signature");
  await page.locator("#secret").fill(put.secret);
  await expect(app.notice("signature-needs")).toBeVisible();
  await expect(page.locator("[data-signature]")).toHaveCount(0);
  await page.locator("[data-asked=content-type]").pressSequentially("image/png");
  await expect(page.locator("[data-signature=matches]")).toContainText("matches for the method PUT");
  const method = page.locator("[data-asked=method]");
  await expect(method).toHaveAttribute("placeholder", "PUT");
  await expect(page.locator("[data-field=canonical]")).toHaveText(put.canonical);
  await method.pressSequentially("get");
  await expect(method).toHaveValue("get");
  await expect(page.locator("[data-signature=explained]")).toContainText("signed for the method PUT");
  await method.fill("put");
  await expect(page.locator("[data-signature=matches]")).toBeVisible();
});

test("OAuth asks for its token's secret, and RSA is only named", async ({ app, page }) => {
  const oauth = recorded((own) => own.mistakes === "SpaceAsPlus" && own.token_secret);
  await app.paste(oauth.text);
  await app.press("tab-signature");
  await page.locator("#secret").fill(oauth.secret);
  await expect(app.notice("signature-needs")).toContainText("token");
  await page.locator("#token-secret").fill(oauth.token_secret ?? "");
  await expect(page.locator("[data-signature=explained]")).toContainText("+ for a space");
  await app.paste(oauth.text.replace("HMAC", "RSA"));
  await expect(app.notice("signature-unchecked")).toContainText("RSA-SHA1");
});

test("S3's error marks the first byte that differs", async ({ app, page }) => {
  await app.paste(LINK.text);
  await app.press("tab-signature");
  const theirs = LINK.canonical.replace("host:s3", "host:x3").replaceAll("&", "&amp;");
  await page.locator("#server-version").fill(`<Error><CanonicalRequest>${theirs}</CanonicalRequest></Error>`);
  const difference = page.locator("[data-server=differs]");
  await expect(difference).toContainText("the header host");
  await expect(difference).toHaveAttribute("data-position", String(LINK.canonical.indexOf("host:s3") + 6));
  await expect(difference.locator("mark")).toHaveText(["s", "x"]);
});

// That nothing is stored is checked after every test.
test("the secret reaches no panel, copy or Undo, and is gone after Clear", async ({ app, page }) => {
  const secret = "Zq7secret";
  const everything = async () => {
    const fields = await page
      .locator("textarea, input[type=text]")
      .evaluateAll((all) => all.map((own) => (own as HTMLInputElement).value));
    return [await page.content(), await app.clipboard(), ...fields].join();
  };
  await app.paste(LINK.text);
  await app.press("tab-signature");
  await page.locator("#secret").pressSequentially(secret);
  await expect(page.locator("#secret")).toHaveAttribute("type", "password");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  const actions = ["copy-canonical", "copy-string-to-sign", "copy-code", "tab-bytes", "tab-servers", "tab-json"];
  for (const action of [...actions, "tab-compare", "tab-breakdown", "copy-redacted", "tab-signature"]) {
    expect(await everything(), `before ${action}`).not.toContain(secret);
    await app.press(action);
  }
  await expect(page.locator("#secret")).toHaveValue(secret);

  await app.press("clear");
  await app.press("undo");
  await expect(app.encoded).toHaveValue(LINK.text);
  await page.locator("#secret").press("ControlOrMeta+z");
  await expect(page.locator("#secret")).toHaveValue("");
  await expect(app.notice("signature-needs")).toBeVisible();
  expect(await everything()).not.toContain(secret);
});

test("the example opens its tab, and its secret shows the mistake", async ({ app, page }) => {
  await app.click(app.action("example").filter({ hasText: "secret: demo" }));
  await page.locator("#secret").fill("demo");
  await expect(page.locator("[data-signature=explained]")).toContainText("left !'()* raw");
});

test("boto's default link is named as Version 2, and is not checked", async ({ app, page }) => {
  await app.paste(recorded(({ verdict }) => verdict === "Unchecked(Version2)").text);
  await app.press("tab-signature");
  await expect(app.notice("signature-unchecked")).toContainText("s3v4");
  await expect(page.locator("[data-signature], #secret, [data-field=canonical]")).toHaveCount(0);
});

test("a right signature is no match with an unchecked body or an unsigned header", async ({ app, page }) => {
  const leftOut = recorded(({ verdict }) => verdict === "BodyUnchecked(NotShown)");
  await app.paste(leftOut.text);
  await app.press("tab-signature");
  await page.locator("#secret").fill(leftOut.secret);
  await expect(app.notice("signature-unchecked")).toContainText("the body was not checked");
  await expect(page.locator("[data-signature]")).toHaveCount(0);
  await page.locator("#secret").fill("wrong");
  await expect(page.locator("[data-signature=differs]")).toBeVisible();

  const added = recorded(({ verdict }) => verdict?.includes("x-amz-acl"));
  await app.paste(added.text);
  await page.locator("#secret").fill(added.secret);
  await expect(page.locator("[data-signature=explained]")).toContainText("x-amz-acl, x-amz-meta-a");
});
