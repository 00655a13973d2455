import { expect, testInNewTab as test } from "./app.ts";

const presigned = (rest: string, day = "20260101") =>
  `https://example.com/a?X-Amz-Credential=K%2F${day}%2Fr%2Fs3&X-Amz-Date=20260101T000000Z&X-Amz-Signature=0&${rest}`;

test("a presigned link says what the server will refuse, and what it does not hold", async ({ app }) => {
  await app.paste(presigned("X-Amz-Expires=31536000", "20251231"));
  for (const remark of ["1 to 604,800 seconds", "date is another day", "methodnot in the link"]) {
    await expect(app.breakdown).toContainText(remark);
  }
  await expect(app.breakdown).not.toContainText("expires in");

  await app.paste(presigned("X-Amz-Expires=60&X-Amz-Security-Token=t"));
  await expect(app.breakdown).toContainText("or sooner, with its temporary credentials");
  await expect(app.breakdown).not.toContainText("refused");
});

test("Azure's letters are spelled out, in either language", async ({ app }) => {
  const fields = app.parts("field", 1);
  await app.paste("https://example.com/?sv=1&sr=d&sp=xyipfmeo&se=2026-01-01&sig=x");
  await expect(fields).toContainText([
    "delete versions, delete permanently, set immutability policy, set permissions, find by tags, move, execute, set ownership",
    "directory",
  ]);
  await app.switchLanguage();
  await app.paste("https://example.com/?sv=1&ss=bfqt&srt=sco&sp=pz&se=2026-01-01&sig=x");
  await expect(fields).toContainText([
    "procesar mensajes, «z» desconocida",
    "blob, archivo, cola, tabla",
    "servicio, contenedor, objeto",
  ]);
});

test("a time says how far it is from now, and keeps up with the clock", async ({ app }) => {
  await app.paste("/?exp=1767225600");
  for (const [now, label] of [
    ["2025-12-30T00:10:00Z", "expires in 2 days"],
    ["2025-12-30T13:00:00Z", "expires in 1 day 11 hours"],
    ["2025-12-31T23:00:00Z", "expires in 1 hour"],
    ["2026-01-01T00:00:05Z", "expired 5 seconds ago"],
    ["2026-01-04T01:00:00Z", "expired 3 days ago"],
  ]) {
    await app.page.clock.setFixedTime(now);
    await expect(app.parts("param").locator(".tag")).toHaveText(["2026-01-01T00:00:00Z", label]);
  }
});
