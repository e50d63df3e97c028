// A tap never acts on a control that appeared under the finger an instant ago.
//
// After a tap, a clear disc covers that spot for a moment, and again whenever a redraw changes the control
// there. A `data-repeats` control gets no disc while it stays. And a control that turns up unasked, as when
// the bot has moved, takes no taps for a moment wherever it is. The keyboard is never held back.
//
// Animations keep the time: they start when the change is painted, and end after any input that is queued,
// so a slow device doesn't use the moment up.

const DOUBLE_TAP_MS = 400;
const REACTION_MS = 250;
const CONTROLS = "[data-do], button, a[href], summary, label.btn, label.switch";

const shield = Object.assign(document.createElement("div"), { id: "tap-shield" });
let lifetime = null;
let spot = null;
let pressedOnShield = false;
let askedAt = -Infinity;

/** What a control does and says. A repeating one may aim at another step each time, so it goes by its name. */
function meaning(control) {
  if (!control) return "";
  const does = control.matches("[data-repeats][aria-label].btn") ? control.getAttribute("aria-label") : control.dataset.do;
  const says = control.matches(".btn") ? control.textContent : "";
  return [does ?? control.getAttribute("href") ?? control.tagName, says, control.disabled].join("|");
}

const meanings = () => new Map([...document.querySelectorAll(CONTROLS)].map((each) => [each, meaning(each)]));

function underFinger() {
  const element = spot && document.elementFromPoint(spot.x, spot.y);
  return element?.id === "sheet" ? "outside the sheet" : meaning(element?.closest(CONTROLS));
}

function raise() {
  lifetime?.cancel();
  lifetime = shield.animate(null, { id: "taps", duration: DOUBLE_TAP_MS });
  lifetime.onfinish = () => {
    lifetime = null;
    shield.remove();
  };
}

/** Nothing outside an open sheet can be over it. */
function place() {
  if (!lifetime) return;
  Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  (document.getElementById("sheet") ?? document.body).append(shield);
}

/** `redraw`, with the guard kept up over what it changes. */
export const guarded = (redraw) => (html) => {
  shield.remove();
  const before = underFinger();
  const known = performance.now() - askedAt > REACTION_MS && new Set(meanings().values());
  redraw(html);
  for (const [control, now] of known ? meanings() : []) {
    if (!known.has(now)) control.animate({ pointerEvents: ["none", "none"] }, { id: "taps", duration: REACTION_MS });
  }
  if (underFinger() !== before) raise();
  place();
};

// A phone hands a tap on something that takes none to the nearest control.
shield.addEventListener("click", () => {});
shield.addEventListener("mousedown", (event) => event.preventDefault());

addEventListener("pointerdown", (event) => (pressedOnShield = event.target === shield), true);
addEventListener("keydown", () => (askedAt = performance.now()), true);
addEventListener(
  "click",
  (event) => {
    askedAt = performance.now();
    if (!event.detail) return; // from the keyboard or a script
    if (pressedOnShield) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    spot = { x: event.clientX, y: event.clientY };
    if (event.target.id === "sheet" || event.target.closest(CONTROLS)?.matches(":not([data-repeats])")) {
      raise();
    } else {
      lifetime?.cancel();
      lifetime = null;
      shield.remove();
    }
    place();
  },
  true,
);
