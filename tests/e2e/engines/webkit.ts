import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Engine } from "./engine.ts";

/** WebDriver's code points for keys that type nothing. */
const KEYS = { Backspace: "\uE003", Enter: "\uE007", Control: "\uE009", End: "\uE010" };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const stroke = (value: string) => [
  { type: "keyDown", value },
  { type: "keyUp", value },
];

/** WebKitGTK's MiniBrowser on a virtual display, through classic WebDriver. */
export async function webkit(): Promise<Engine> {
  const port = await freePort();
  // In a process group of its own, so that the display ends with the driver.
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-Number(driver.pid));
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const start = async (): Promise<string> => {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const options = { binary: process.env.WEBKIT, args: ["--automation", "--geometry=1280x900"] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    return `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  };
  const session = await start().catch((error) => {
    stop();
    throw error;
  });
  const keyboard = (actions: object[]) =>
    send("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    async click(selector) {
      const found = await send("POST", `${session}/element`, { using: "css selector", value: selector });
      await send("POST", `${session}/element/${Object.values(found)[0]}/click`, {});
    },
    type: (text) => keyboard([...text].flatMap(stroke)),
    press: (key) => keyboard(stroke(KEYS[key])),
    shortcut: (letter) =>
      keyboard([{ type: "keyDown", value: KEYS.Control }, ...stroke(letter), { type: "keyUp", value: KEYS.Control }]),
    evaluate: (script, argument = "") =>
      send("POST", `${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
    close: () => send("DELETE", session).finally(stop),
  };
}
