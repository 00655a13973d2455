import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SUB_PATH = "/some/sub-path/";
// No type for .wasm and no headers of its own: the least that a static host does.
export const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export interface Site {
  url: string;
  /** Every path that was asked for. */
  requests: string[];
  close(): void;
}

/** Serves the files of `folder` on loopback, under a sub-path. */
export async function serve(folder: string = join(ROOT, "dist")): Promise<Site> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    requests.push(path);
    const name = path === SUB_PATH ? "index.html" : basename(path);
    const body = path.startsWith(SUB_PATH) ? await readFile(join(folder, name)).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, requests, close: () => server.close().closeAllConnections() };
}
