// Checks that a box's backdrop lays its text out as the textarea does. It runs in the page, in any browser.

/** Lines that wrap, with all that a browser could measure in two ways. */
export const AWKWARD_TEXT = Array.from({ length: 12 }, (_, index) =>
  `${"x".repeat(index)}日本語%E6%97%A5 👩‍💻😀%20a-b\t한글%2F, (ñ)%C3%B1? ->  `.repeat(3 + (index % 3)),
).join("\n");

/**
 * A textarea does not tell where its characters are, only how tall its text is. So this types `text` a few characters
 * at a time, and gives the lengths at which the backdrop has broken a line that the textarea has not, or the reverse.
 */
export async function misalignments(text: string): Promise<string[]> {
  const box = document.querySelector("#encoded") as HTMLTextAreaElement;
  const backdrop = document.querySelector("[data-backdrop=encoded]") as HTMLElement;
  const found: string[] = [];
  const compare = (when: string) => {
    const measures = ["scrollHeight", "clientWidth", "clientHeight", "offsetTop", "offsetLeft", "scrollTop"] as const;
    const differing = measures.filter((measure) => Math.abs(box[measure] - backdrop[measure]) > 1);
    if (differing.length > 0 || backdrop.textContent !== box.value) found.push(`${when}: ${differing}`);
  };
  // Past ten lines, the height no longer comes from the backdrop.
  const filler = "\n".repeat(11);
  for (const line of text.split("\n").slice(0, 4)) {
    const characters = [...line];
    for (let length = 1; length <= characters.length; length += 2) {
      box.value = filler + characters.slice(0, length).join("");
      box.scrollTop = 0;
      box.dispatchEvent(new Event("input"));
      await new Promise((later) => setTimeout(later));
      backdrop.scrollTop = box.scrollTop;
      compare(`${length} characters`);
    }
  }
  box.value = text;
  box.dispatchEvent(new Event("input"));
  for (const top of [100, 100_000]) {
    await new Promise((later) => setTimeout(later, 100));
    box.scrollTop = top;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    compare(`scrolled to ${top}`);
  }
  return box.scrollTop > 100 ? found : ["it does not scroll"];
}
