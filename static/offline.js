// The page's side of service-worker.js. It dispatches `kg-offline` events on window, whose detail is
// { state: "saving" | "ready" | "update" | "unavailable", share }; `share` is the part saved, from 0 to 1.

const SCOPE = new URL("../", import.meta.url).href;
const CONTROL_WAIT_MS = 3000;
const UPDATE_CHECK_MS = 60 * 60 * 1000;

let registration;
let checkedAt = Date.now();

function announce(state, share = 0) {
  // Only a whole version ever waits, and the offer stands until it is taken.
  const waits = registration?.waiting && registration.active;
  const detail = waits ? { state: "update", share: 1 } : { state, share };
  dispatchEvent(new CustomEvent("kg-offline", { detail }));
}

/**
 * Register the service worker. Load the runtime once this resolves: on a first visit, that is when the
 * service worker controls the page, and so can share each download between the page and its own cache.
 * The files that the page hasn't asked for are saved once `maySave` resolves.
 */
export async function start(maySave) {
  const workers = navigator.serviceWorker;
  if (!workers) return announce("unavailable");
  let controller = workers.controller;
  const controlled = new Promise((resolve) => {
    if (controller) resolve();
    setTimeout(resolve, CONTROL_WAIT_MS);
    workers.addEventListener("controllerchange", () => {
      // Every tab follows an accepted update, so that none mixes two versions.
      if (controller) location.reload();
      controller = workers.controller;
      resolve();
    });
    register(workers, maySave).then((registered) => {
      // A forced reload bypasses an active worker, and no control is coming.
      if (!registered || registration.active) resolve();
    });
  });
  await controlled;
}

async function register(workers, maySave) {
  workers.addEventListener("message", ({ data }) => announce(data.state, data.share));
  workers.startMessages();
  try {
    registration = (await workers.getRegistration(SCOPE).then((found) => found?.scope === SCOPE && found)) ||
      (await workers.register(`${SCOPE}service-worker.js`));
  } catch (error) {
    console.warn("No offline use:", error);
  }
  if (!registration) {
    announce("unavailable");
    return false;
  }
  const onStateChange = ({ target }) => {
    if (target.state === "installed" && registration.active) announce("update");
    if (target.state === "activated") save();
    if (target.state === "redundant" && !registration.active) announce("unavailable");
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", onStateChange);
    }
    if (registration.waiting && registration.active) announce("update");
  };
  const save = async () => {
    await maySave;
    if (registration.active?.state === "activated") registration.active.postMessage("save");
  };
  registration.addEventListener("updatefound", watch);
  watch();
  save();
  addEventListener("online", save);
  document.addEventListener("visibilitychange", checkForUpdate);
  return true;
}

/** Browsers look for an update when a page loads, which an installed app may not do for weeks. */
function checkForUpdate() {
  if (document.hidden || !navigator.onLine || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
  checkedAt = Date.now();
  registration.update().catch((error) => console.warn("No update check:", error));
}

/** Switch to the version that is waiting. The page then reloads. */
export function acceptUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  if (!navigator.serviceWorker.controller) waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage("accept");
}

/** What the share sheet sent, once: { name, bytes }, with an empty name for text. Otherwise null. */
export async function takeShared() {
  if (!navigator.serviceWorker?.controller) return null;
  const cacheName = `kg-shared ${SCOPE}`;
  const response = await caches.match(`${SCOPE}shared`, { cacheName });
  if (!response) return null;
  const bytes = new Uint8Array(await response.arrayBuffer());
  await caches.delete(cacheName);
  return { name: decodeURIComponent(response.headers.get("File-Name")), bytes };
}
