// What a reader would see is wrong with the page as it is laid out now, a line for each fault.
function layoutProblems() {
  const problems = new Set();
  const root = document.querySelector("#sheet") ?? document.querySelector("#app");
  const say = (fault, element, text) => problems.add(`${fault}: “${text.trim().slice(0, 40)}” in ${element.localName}.${element.className}`);
  const range = document.createRange();
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  // Cut short on purpose, with the whole one tap away: a card's small print, the log, and the player's own names.
  const MAY_BE_CUT = ".unseen, textarea, select, .face-type, .face-other, .face-text, .lands .face-name, .ticker, .duel-news, .draft-call p, .may-be-cut";

  const scrollsSideways = (box) => box.scrollWidth > box.clientWidth + 1;
  for (const box of [document.documentElement, ...root.querySelectorAll(".sheet-body, .opening-body")]) {
    if (scrollsSideways(box)) say("sideways scroll", box, "");
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(MAY_BE_CUT) || !parent.checkVisibility()) continue;
    range.selectNodeContents(node);
    if (range.getClientRects().length > 1 && !parent.closest("code, .tapped")) {
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}’']{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (rest.some((part) => Math.abs(part.top - first.top) > 4)) say("broken word", parent, word);
      }
      range.selectNodeContents(node);
    }
    const text = range.getBoundingClientRect();
    const slack = parseFloat(style(parent).fontSize) * 0.45; // a line's box is taller than its letters
    for (let box = parent; box !== root; box = box.parentElement) {
      const { overflowX, overflowY, display } = style(box);
      const holds = box.matches("button, .btn, .link-tile, .tile, .panel") && display !== "inline";
      if (holds || overflowX === "hidden" || overflowY === "hidden") {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const across = overflowX !== "auto" && (text.left < left - 1.5 || text.right > right + 1.5);
        const down = overflowY !== "auto" && (text.top < top - slack || text.bottom > bottom + slack);
        if ((across || down) && !(box.matches(".card") && parent.closest(".badge, .tapped"))) say("clipped label", parent, node.data);
      }
      if (overflowX === "auto" || overflowY === "auto") break;
    }
  }

  for (const badge of root.querySelectorAll(".card:not(.tapped) .badge")) {
    const name = badge.closest(".card").querySelector(".face-name");
    if (name && badge.getBoundingClientRect().top < name.getBoundingClientRect().bottom - 2) say("covers the name", badge, badge.textContent);
  }
  return [...problems];
}
