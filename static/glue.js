// The page's door to idiomorph and the service worker. Python calls it as `js.kgGlue`.
import { Idiomorph } from "../vendor/idiomorph.js";
import { moving } from "./motion.js";
import { acceptUpdate, start, takeShared } from "./offline.js";
import { fillStandIns, isStandIn, withStandIns } from "./stand-ins.js";
import { guarded } from "./taps.js";

const callbacks = {
  // Equal parts are left alone, with whatever the player has typed in them.
  beforeNodeMorphed: (old, fresh) => !isStandIn(fresh) && !old.isEqualNode(fresh),
  // The browser keeps whether a dialog or a details element is open.
  beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
};

let shown = "";
let opener = null;

function patch(html) {
  const before = document.activeElement;
  const group = before?.closest("[data-keeps-focus]")?.id;
  Idiomorph.morph(document.getElementById("app"), withStandIns(html), { morphStyle: "innerHTML", callbacks });
  fillStandIns();

  const sheet = document.getElementById("sheet");
  if (sheet && !shown) opener = { element: before, group };
  if (sheet && !sheet.open) sheet.showModal();
  if (sheet && sheet.dataset.sheet !== shown) (sheet.querySelector("[autofocus]") ?? sheet.firstChild).focus();
  if (!sheet && shown) refocus(opener.element, opener.group);
  else if (!sheet && group && document.activeElement === document.body) refocus(before, group);
  shown = sheet?.dataset.sheet ?? "";
}

// When the focused card has left, the keyboard stays in its zone.
function refocus(element, group) {
  const target = element?.isConnected ? element : document.getElementById(group)?.querySelector("button");
  target?.focus({ preventScroll: true });
}

// What the phone's share sheet sent, if anything, as a file.
async function shared() {
  const sent = await takeShared();
  return sent ? new File([sent.bytes], sent.name) : undefined;
}

// What is in the paste box of index.html, and whether its Deal was tapped.
const typedEarly = () => [document.querySelector(".paste-box")?.value ?? "", !!document.querySelector("#boot-deal:disabled")];

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

globalThis.kgGlue = { patch: moving(guarded(patch)), painted, shared, typedEarly, acceptUpdate, Idiomorph, offline: { state: "saving", share: 0 } };
const maySave = new Promise((resolve) => (kgGlue.saveForOffline = resolve));
addEventListener("kg-offline", ({ detail }) => (kgGlue.offline = detail));
addEventListener("click", () => navigator.storage?.persist?.(), { once: true });

// The runtime is loaded once the service worker can share each download with its cache.
if (!("unsupported" in document.documentElement.dataset)) {
  await start(maySave);
  await import("../pyscript/core.js");
}
