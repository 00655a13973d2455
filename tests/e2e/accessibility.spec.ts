import axe from "axe-core";
import { App, expect, testInNewTab as test } from "./app.ts";
import { FileCard, LOG } from "./files.ts";

const BUSY_LINK =
  "https://ana:pw@xn--exmple-4nf.com/a/b%E2%80%8B?q=a+b%F1&next=https%3A%2F%2Fb.example%2F%3Fx%3D1&utm_id=1&=&a.b=50%" +
  "&Expires=1767225600&Signature=x&Key-Pair-Id=K#s=eyJ0YWIiOjJ9";

async function expectNoViolation(app: App, state: string, within = "html") {
  const violations = await app.page.evaluate(async (selector) => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const results = await (globalThis as unknown as { axe: typeof axe }).axe.run(selector, {
      runOnly: tags,
      preload: false,
    });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, within);
  expect(violations, state).toEqual([]);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth - innerWidth), state).toBeLessThanOrEqual(
    0,
  );
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const locale of ["en", "es"]) {
    for (const width of [1280, 360]) {
      test.describe(`${colorScheme}, ${locale}, ${width} px`, () => {
        test.use({ colorScheme, locale, viewport: { width, height: 800 } });

        test("axe finds no violation in the card of a file", async ({ app, page }) => {
          await page.evaluate(axe.source);
          const file = new FileCard(app);
          await file.open(LOG);
          await file.count("q");
          await app.press("show-skipped");
          await file.rows.nth(2).click();
          await expectNoViolation(app, "rows", "#table");
          await page.locator("[data-distinct]").first().click();
          await app.press("only-faults");
          await expectNoViolation(app, "no match", "#table");
        });

        test("axe finds no violation in the Signature tab", async ({ app, page }) => {
          await page.evaluate(axe.source);
          await app.paste("/a?oauth_signature_method=HMAC-SHA1&oauth_signature=AAAAAAAAAAAAAAAAAAAAAAAAAAAA");
          await app.press("tab-signature");
          await expectNoViolation(app, "asking", ".inspector");
          await page.locator("[data-asked=host]").fill("e.example");
          await page.locator("#secret").fill("s");
          await page.locator("#server-version").fill("GET&http%3A");
          await expectNoViolation(app, "mismatch", ".inspector");
        });

        test("axe finds no violation of WCAG 2.2 AA", async ({ app, page }) => {
          test.setTimeout(180_000);
          await page.evaluate(axe.source);
          await expectNoViolation(app, "empty");
          await app.paste(BUSY_LINK);
          for (const fold of await page.locator(".folded > summary").all()) await fold.click();
          await app.parts("param").first().locator(".label").click();
          await app.press("functions-encode");
          await app.press("copy-redacted");
          await expect(page.locator(".toast")).toHaveCount(1);
          await expect(page.locator(".toast")).toHaveCount(0);
          await expectNoViolation(app, "breakdown");
          await page.locator("[data-symbol='{']").click();
          await expectNoViolation(app, "symbol", ".symbols");
          await page.keyboard.press("Escape");
          await page.locator(".menu summary").first().click();
          await expectNoViolation(app, "menu", ".menu[open]");
          await page.keyboard.press("Escape");
          await app.press("functions-decode");
          await app.press("edit-value");
          await expectNoViolation(app, "editor");
          for (const tab of ["bytes", "servers", "json", "compare"]) {
            await app.press(`tab-${tab}`);
            if (tab === "compare") await page.locator("#compare").fill("a b");
            await expectNoViolation(app, tab);
          }
          await app.press("tab-breakdown");
          await app.paste("From https://a.example/ to https://b.example/");
          await expectNoViolation(app, "stepper", ".stepper");
          await app.paste(
            "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F%3Futm_id%3D1&error=access_denied&a&b&c&d&e&f&g&h",
          );
          await expectNoViolation(app, "answer, filter and code");
          await app.press("clear");
          await app.press("build-link");
          await page.click("[data-template=campaign]");
          await expectNoViolation(app, "builder", "#builder");
          for (const section of await page.locator(".topic summary").all()) await section.click();
          await expectNoViolation(app, "guide");
        });
      });
    }
  }
}

test("the keyboard alone reaches a remedy, a value and a menu", async ({ app, page }) => {
  const tabTo = async (selector: string, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await page.locator(`${selector}:focus`).count()); presses++) {
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  };
  await page.keyboard.type("/?q=50%");
  await tabTo("[data-action=escape-percent]");
  await expect(app.action("undo")).toBeFocused();
  await tabTo("[data-part=param] .label");
  await expect(page.locator("[data-field=raw]")).toHaveText("q=50%25");
  await tabTo("#copy-as summary", "Shift+Tab");
  await tabTo("[data-action=copy-defanged]");
  await app.expectClipboard("/?q=50%25");
  await expect(page.locator("#copy-as summary")).toBeFocused();
});

test("notices are announced after a pause, not on every keystroke", async ({ page, site }) => {
  const announcement = page.locator("#announcement");
  const app = new App(page);
  await page.clock.install();
  await app.open(site.url);
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.encoded.pressSequentially("a%2b%");
  await expect(app.notice("stray-percent")).toBeVisible();
  await expect(announcement).toBeEmpty();
  await page.clock.runFor(1_000);
  await expect(announcement).toContainText("character 5");
});
