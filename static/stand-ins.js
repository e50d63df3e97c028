// A permanent that is drawn as it was last time isn't parsed again: an empty button with its id stands in for it.

const PERMANENT = /<button [^>]*?\bid="(piece-\d+)".*?<\/button>/gs;
let drawn = new Map();

export function withStandIns(html) {
  const before = drawn;
  drawn = new Map();
  return html.replace(PERMANENT, (whole, id) => {
    drawn.set(id, whole);
    return before.get(id) === whole ? `<button id="${id}" data-stand-in></button>` : whole;
  });
}

export const isStandIn = (node) => node.hasAttribute?.("data-stand-in");

/** For any that the morph put in the page, because it didn't keep the permanent itself. */
export function fillStandIns() {
  for (const standIn of document.querySelectorAll("[data-stand-in]")) standIn.outerHTML = drawn.get(standIn.id);
}
