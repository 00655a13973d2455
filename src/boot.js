// Picks the language, loads the WebAssembly, and then has the browser refuse every request.

const LOCKED_DOWN = "default-src 'none'; img-src data:";

/** @returns {string} */
function preferredLanguage() {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const codes = [asked, ...navigator.languages].map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => code === "en" || code === "es") ?? "en";
}

/** @returns {void} */
function lockDown() {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = LOCKED_DOWN;
  document.head.append(policy);
}

/** @returns {Promise<void>} */
async function start() {
  const loader = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-wasm]"));
  const { glue = "", wasm = "" } = loader.dataset;
  const [{ default: init }, module] = await Promise.all([
    import(new URL(glue, location.href).href),
    // Not streamed, because some static hosts serve .wasm with the wrong type.
    fetch(wasm).then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
  ]);
  lockDown();
  await init({ module_or_path: module });
}

document.documentElement.lang = preferredLanguage();
if (matchMedia("(hover: hover)").matches && document.activeElement === document.body) {
  document.getElementById("encoded")?.focus();
}
start().catch(() => document.getElementById("unsupported")?.removeAttribute("hidden"));
