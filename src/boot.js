// Picks the language, loads the WebAssembly, and then has the browser refuse every request. If the program
// crashes, it takes the page down and leaves the user's text.

const LOCKED_DOWN = "default-src 'none'; img-src data:";

/** @type {(tags: readonly string[]) => string | undefined} */
function firstKnownLanguage(tags) {
  const codes = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => code === "en" || code === "es");
}

/**
 * The page weighs these against the language that it remembers.
 * @returns {void}
 */
function noteLanguages() {
  const asked = firstKnownLanguage(new URLSearchParams(location.search).getAll("lang"));
  if (asked) document.documentElement.dataset.askedLang = asked;
  document.documentElement.lang = asked ?? firstKnownLanguage(navigator.languages) ?? "en";
}

/**
 * The browser would open a dropped link, tokens and all. Only a field may take a drop by itself, and only of text.
 * @param {DragEvent} event
 * @returns {void}
 */
function keepDrop(event) {
  const isOnField = event.target instanceof Element && event.target.matches("textarea:read-write, input:read-write");
  if (!isOnField || event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** @returns {void} */
function lockDown() {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = LOCKED_DOWN;
  document.head.append(policy);
}

/** @typedef {(options: { module_or_path: WebAssembly.Module }) => Promise<{ mount: () => void }>} Init */
/** @typedef {{ init: Init, module: Promise<WebAssembly.Module> }} Program */

/** @returns {Promise<Program>} */
async function download() {
  const loader = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-wasm]"));
  const { glue = "", wasm = "" } = loader.dataset;
  const module = fetch(wasm).then(compileAsItArrives);
  const [{ default: init }] = await Promise.all([import(new URL(glue, location.href).href), module]);
  return { init, module };
}

/**
 * Some static hosts serve .wasm with the wrong type, so the right one is put on it.
 * @param {Response} response
 * @returns {Promise<WebAssembly.Module>}
 */
function compileAsItArrives({ body }) {
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

let isComposing = false;
addEventListener("input", (event) => {
  isComposing = event instanceof InputEvent && event.isComposing;
});
addEventListener("compositionend", () => {
  isComposing = false;
});

/**
 * Replacing a box in mid-composition would commit the unfinished text, and the input method would add it again.
 * @returns {Promise<void>}
 */
async function endOfComposition() {
  while (isComposing) {
    // The timeout lets the last input arrive, and with some input methods the next composition.
    await new Promise((ended) => addEventListener("compositionend", () => setTimeout(ended), { once: true }));
  }
}

// The program removes the frame when it starts, and a crash brings it back.
const frame = /** @type {HTMLElement} */ (document.getElementById("frame"));

/**
 * The box whose input the program is working on. Until it has finished, `data-source` may be on the other box.
 * @type {HTMLTextAreaElement | null}
 */
let boxInUse = null;

/**
 * @param {Event} event
 * @returns {void}
 */
function noteBoxInUse({ target }) {
  if (!(target instanceof HTMLTextAreaElement && target.closest(".box"))) return;
  boxInUse = target;
  setTimeout(() => {
    boxInUse = null;
  });
}

/**
 * Whether `error` cut the program short: a panic, a lack of memory or stack, or an exception that it let through.
 * @param {unknown} error
 * @returns {boolean}
 */
function isCrash(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return error instanceof WebAssembly.RuntimeError || /wasm-function|\[wasm code\]/.test(stack);
}

/**
 * A crashed program would show its last results beside whatever is pasted next, so all but the user's text goes.
 * @returns {void}
 */
function showCrash() {
  const root = document.getElementById("root");
  if (!root) return;
  const source = boxInUse ?? root.querySelector("textarea[data-source]");
  for (const box of frame.querySelectorAll("textarea")) {
    if (source) box.value = box.id === source.id ? source.value : "";
    box.readOnly = true;
  }
  const filledFields = [...root.querySelectorAll("textarea")].filter((field) => field.value && !field.closest(".box"));
  for (const field of filledFields) {
    const copy = /** @type {HTMLTextAreaElement} */ (field.cloneNode());
    copy.readOnly = true;
    frame.append(copy);
  }
  root.replaceWith(frame);
  document.getElementById("stopped")?.removeAttribute("hidden");
  if (source) document.getElementById(source.id)?.focus();
}

/** @returns {Promise<void>} */
async function start() {
  // The one-file page brings its program along.
  const { embedded } = /** @type {{ embedded?: Program }} */ (globalThis);
  const { init, module } = embedded ?? (await download());
  // The lock forbids WebAssembly too, which WebKit checks as late as instantiation.
  const { mount } = await init({ module_or_path: await module });
  lockDown();
  await endOfComposition();
  addEventListener("input", noteBoxInUse, { capture: true });
  addEventListener("error", ({ error }) => isCrash(error) && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => isCrash(reason) && showCrash());
  try {
    mount();
  } catch {
    showCrash();
  }
}

noteLanguages();
addEventListener("dragover", keepDrop);
addEventListener("drop", keepDrop);
if (matchMedia("(hover: hover)").matches && document.activeElement === document.body) {
  document.getElementById("encoded")?.focus();
}
start().catch(() => document.getElementById("unsupported")?.removeAttribute("hidden"));
