// Turns dist/ into target/package/: one HTML file, and an archive of the site.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { licenceNotices } from "./licences.js";

const OUT = "target/package";

/** @type {(pattern: RegExp) => Buffer} */
const built = (pattern) => readFileSync(`dist/${readdirSync("dist").find((name) => pattern.test(name))}`);

/** @type {(source: string) => string} */
const hash = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** @type {(html: string, pattern: RegExp, replacement: string) => string} */
function replace(html, pattern, replacement) {
  if (html.search(pattern) < 0) throw new Error(`dist/index.html has no ${pattern}`);
  return html.replace(pattern, () => replacement);
}

/** @type {(notices: string) => string} */
function oneFile(notices) {
  let html = built(/^index\.html$/).toString();
  const style = built(/\.css$/).toString();
  const glue = `${built(/^urlens-.*\.js$/)}
const digits = atob(document.getElementById("program").textContent);
const bytes = new Uint8Array(digits.length);
for (let at = 0; at < bytes.length; at++) bytes[at] = digits.charCodeAt(at);
globalThis.embedded = { init: __wbg_init, module: globalThis.WebAssembly?.compile(bytes) };`;
  const scripts = [glue, built(/^boot\.js$/).toString()];

  html = replace(html, /<link [^>]*rel=(stylesheet|modulepreload|preload)\b[^>]*>|<script [^>]*><\/script>/g, "");
  html = replace(html, /script-src 'self'/, `script-src ${scripts.map(hash).join(" ")}`);
  html = replace(html, /style-src 'self'/, `style-src ${hash(style)}`);
  html = replace(html, / connect-src 'self';/, "");
  html = replace(html, /<\/head>/, `<style>${style}</style></head>`);
  const end = [
    '<footer class="licences"><details><summary><span lang="en">Licences</span> · <span lang="es">Licencias</span></summary>',
    `<pre lang="en" tabindex="0">${notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre></details></footer>`,
    `<script type="text/plain" id="program">${built(/\.wasm$/).toString("base64")}</script>`,
    ...scripts.map((script) => `<script type="module">${script}</script>`),
  ];
  return replace(html, /<\/body>/, `${end.join("")}</body>`);
}

const notices = licenceNotices();
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
writeFileSync(`${OUT}/urlens.html`, oneFile(notices));
cpSync("dist", `${OUT}/urlens`, { recursive: true });
writeFileSync(`${OUT}/urlens/LICENSES.txt`, notices);
execFileSync("tar", ["-czf", "urlens-site.tar.gz", "urlens"], { cwd: OUT });
rmSync(`${OUT}/urlens`, { recursive: true });
console.log(`Wrote ${OUT}/urlens.html and ${OUT}/urlens-site.tar.gz`);
