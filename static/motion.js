// Cards move, briefly, from where they were to where a redraw has put them, so that the eye can follow a turn.
//
// A card gets a new id in each zone, so one that arrives is matched by name with one that has left.
// Zones clip what leaves them, so a copy of the card makes the journey above the table.

const CARDS = ".table :is(.card[id], .held[id] > .card, #stack .card)";
const TIMING = { duration: 240, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const MOST_JOURNEYS = 10; // more at once is a new game or a new view, and nothing to follow
const MOST_SHIFTS = 24;
const PLACES = / id="(?:(?:piece|held|stack|side)-\d+|combat)"/g;
let places = "";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

function cards() {
  const found = new Map();
  for (const card of document.querySelectorAll(CARDS)) {
    const zone = card.closest("#hand, #stack, #combat, .side")?.id;
    found.set(card.closest("[id]").id, { card, zone, box: card.getBoundingClientRect() });
  }
  return found;
}

const lives = () => new Map([...document.querySelectorAll("[data-life]")].map((each) => [each.dataset.seat, each]));
const nameOf = ({ card }) => card.querySelector(".face-name")?.textContent;

function above(element, { left, top, width, height }, frames, timing = TIMING) {
  element.inert = true;
  element.classList.add("in-motion");
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.body.append(element);
  element.animate(frames, timing).onfinish = () => element.remove();
}

function copyOf(card) {
  const copy = Object.assign(document.createElement("div"), { className: "card" });
  copy.append(card.querySelector(".face").cloneNode(true));
  return copy;
}

const offset = (from, to) => `${(from.left + from.right - to.left - to.right) / 2}px ${(from.top + from.bottom - to.top - to.bottom) / 2}px`;

function travel({ card, box }, from) {
  const scale = Math.min(1.5, from.height / box.height);
  above(copyOf(card), box, { translate: [offset(from, box), "0 0"], scale: [scale, 1] });
  card.animate({ opacity: [0, 0] }, TIMING);
}

/** Where a card comes from when it wasn't on show: the library, or the hand across the table. */
function hiddenSource({ card, zone }) {
  const isTheirs = card.closest(".across, #stack > :not(.mine)");
  const pile = isTheirs ? ".strip .pile-hand" : zone === "hand" && ".piles .pile-library";
  return pile && document.querySelector(pile)?.getBoundingClientRect();
}

function move(before, after) {
  const left = [...before].filter(([id]) => !after.has(id)).map(([, each]) => each);
  const arrived = [...after].filter(([id]) => !before.has(id)).map(([, each]) => each);
  if (Math.max(left.length, arrived.length) > MOST_JOURNEYS) return;
  const isInStack = (one, among) => [...among.values()].some((other) => other.zone === one.zone && other.card.matches(".stacked, :has(.land)") && nameOf(other) === nameOf(one));
  for (const now of arrived) {
    const at = left.findIndex((was) => nameOf(was) === nameOf(now));
    const from = at >= 0 ? left.splice(at, 1)[0].box : !(now.zone !== "hand" && isInStack(now, before)) && hiddenSource(now);
    if (from) travel(now, from);
    else now.card.animate({ opacity: [0, 1], scale: [0.8, 1] }, TIMING);
  }
  for (const was of left) {
    if (was.card.isConnected || isInStack(was, after)) continue;
    above(copyOf(was.card), was.box, { opacity: [1, 0], scale: [1, 0.7] }, { ...TIMING, easing: "ease-in" });
  }
  const shifted = [...after].filter(([id, { box }]) => before.has(id) && Math.hypot(box.x - before.get(id).box.x, box.y - before.get(id).box.y) > 6);
  for (const [id, now] of shifted.length > MOST_SHIFTS ? [] : shifted) {
    const was = before.get(id);
    if (was.zone !== now.zone) travel(now, was.box);
    else now.card.animate({ transform: [`translate(${offset(was.box, now.box).replace(" ", ", ")})`, "none"] }, TIMING);
  }
}

function showLifeChange(element, by) {
  const figure = Object.assign(document.createElement("span"), { className: `life-change ${by > 0 ? "good" : "bad"}` });
  figure.textContent = by > 0 ? `+${by}` : `−${-by}`;
  element.animate({ scale: [1.5, 1] }, { duration: 600 });
  above(figure, element.getBoundingClientRect(), { translate: ["0 -14px", "0 -28px"], opacity: [1, 1, 0] }, { duration: 900 });
}

/** `redraw`, with its changes set in motion. */
export const moving = (redraw) => (html) => {
  const was = places;
  places = String(html.match(PLACES));
  if (reduced.matches || !document.querySelector(".table")) return redraw(html);
  const before = places !== was && cards(); // measuring is slow, and most taps move nothing
  const totals = new Map([...lives()].map(([seat, element]) => [seat, element.dataset.life]));
  redraw(html);
  // Behind a cover or another screen, nothing of the last player's hand may linger.
  if (!document.querySelector(".table")) return document.querySelectorAll(".in-motion").forEach((each) => each.remove());
  if (before) move(before, cards());
  for (const [seat, element] of lives()) {
    const by = element.dataset.life - totals.get(seat);
    if (by) showLifeChange(element, by);
  }
};
