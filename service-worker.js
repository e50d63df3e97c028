// Keeps the site for offline use, takes decks from the share sheet, and keeps card pictures.
// static/offline.js is the page's side.

// The build fills this in: each path, with the start of its SHA-256 and its size.
const FILES = {};

const SCOPE = registration.scope;
// Caches belong to the origin, which other sites may share. A file is kept under its path and hash, so
// versions share what hasn't changed, and a half-downloaded one can't disturb the one in use.
const SITE = `kg-site ${SCOPE}`;
const PICTURES = `kg-pictures ${SCOPE}`;
const SHARED = `kg-shared ${SCOPE}`;
const PICTURE_HOST = "cards.scryfall.io";
const PICTURE_BYTES = 100_000_000;
const BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
const SHARED_BYTES = 2_000_000; // more than a deck may be, so that the page refuses it in its own words
const LANES = 4;

const keyOf = (path) => new URL(`${path}?${FILES[path][0]}`, SCOPE).href;
const sizeOf = (paths) => paths.reduce((sum, path) => sum + FILES[path][1], 0);

addEventListener("install", (event) => {
  // The first version takes over at once and saves as the page loads. An update is whole or fails.
  if (registration.active) event.waitUntil(saveSite(() => {}));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "accept") event.waitUntil(skipWaiting());
  if (event.data === "save") event.waitUntil(saveAndReport(event.source));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.hostname === PICTURE_HOST) return event.respondWith(pictureOrBlank(request));
  if (!url.href.startsWith(SCOPE)) return;
  const path = url.pathname.slice(new URL(SCOPE).pathname.length) || "index.html";
  if (request.method === "POST" && path === "share") event.respondWith(takeShare(request));
  else if (request.method === "GET" && Object.hasOwn(FILES, path)) event.respondWith(siteFile(path, request));
});

// The site

async function siteFile(path, request) {
  const kept = () => caches.match(keyOf(path), { cacheName: SITE });
  const response = await kept().then((found) => found ?? save(path).then(kept)).catch(() => null);
  // With storage full or forbidden, the site still works online.
  return response ?? fetch(request);
}

const saving = new Map();

/** Download and keep one file, once however many ask for it. */
function save(path) {
  const keep = async () => {
    const cache = await caches.open(SITE);
    if (await cache.match(keyOf(path))) return;
    // What the page fetched before this worker ran is in the browser's cache, but so may an old version be.
    const response = (await download(path, "force-cache")) ?? (await download(path, "reload"));
    if (!response) throw new Error(`${path} is missing, or isn't of this version`);
    await cache.put(keyOf(path), response);
  };
  if (!saving.has(path)) saving.set(path, keep().finally(() => saving.delete(path)));
  return saving.get(path);
}

async function download(path, cache) {
  const response = await fetch(new URL(path === "index.html" ? "./" : path, SCOPE), { cache });
  const body = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(FILES[path][0])) return null;
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function saveSite(onProgress) {
  const kept = new Set((await (await caches.open(SITE)).keys()).map((request) => request.url));
  const missing = Object.keys(FILES).filter((path) => !kept.has(keyOf(path)));
  // The page needs the runtime to start, and cards only after that.
  missing.sort((a, b) => a.startsWith("cards/") - b.startsWith("cards/") || FILES[b][1] - FILES[a][1]);
  const total = sizeOf(Object.keys(FILES));
  let saved = total - sizeOf(missing);
  const lane = async () => {
    for (let path; (path = missing.shift()); saved += FILES[path][1]) {
      onProgress(saved / total);
      await save(path);
    }
  };
  const lanes = await Promise.allSettled(Array.from({ length: LANES }, lane));
  const failed = lanes.find(({ status }) => status === "rejected");
  if (failed) throw failed.reason;
}

async function saveAndReport(page) {
  let reported = -1;
  const report = (share) => {
    if (share - reported >= 0.05) page.postMessage({ state: "saving", share: (reported = share) });
  };
  try {
    await saveSite(report);
    await dropOtherVersions();
    page.postMessage({ state: "ready", share: 1 });
  } catch (error) {
    console.warn("Not saved for offline use:", error);
    page.postMessage({ state: "unavailable", share: 0 });
  }
}

async function dropOtherVersions() {
  const cache = await caches.open(SITE);
  const ours = new Set(Object.keys(FILES).map(keyOf));
  const others = (await cache.keys()).filter((request) => !ours.has(request.url));
  if (registration.installing || registration.waiting) return; // some are the next version's
  await Promise.all(others.map((request) => cache.delete(request)));
}

// The share sheet

async function takeShare(request) {
  // An unreadable share reaches the page as an empty list, which it refuses in words.
  const form = await request.formData().catch(() => new FormData());
  const file = form.getAll("file").find((each) => each instanceof File && each.name);
  const body = file ?? new Blob([form.get("text") || form.get("url") || ""]);
  const headers = { "File-Name": encodeURIComponent(file?.name ?? "") };
  await (await caches.open(SHARED)).put("shared", new Response(body.slice(0, SHARED_BYTES), { headers }));
  return Response.redirect(SCOPE, 303);
}

// Card pictures

let pictureWrites = Promise.resolve();

/** A missing picture is transparent, so that the drawn card under it shows with no broken-image mark. */
async function pictureOrBlank({ url, destination }) {
  if (destination !== "image") return picture(url);
  // At times the host sends no CORS headers. That picture can be shown, but not measured and kept.
  const unread = () => fetch(url, { mode: "no-cors", credentials: "omit", referrerPolicy: "no-referrer" });
  const response = await picture(url).catch(unread).catch(() => null);
  const headers = { "Content-Type": "image/svg+xml", "Cache-Control": "no-store" };
  return response?.ok || response?.type === "opaque" ? response : new Response(BLANK, { headers });
}

async function picture(url) {
  const kept = await caches.match(url, { cacheName: PICTURES, ignoreVary: true });
  if (kept) return kept;
  // With CORS the size can be read. An opaque reply would count as megabytes of the quota.
  const response = await fetch(url, { mode: "cors", credentials: "omit", referrerPolicy: "no-referrer" });
  if (!response.ok || !response.headers.get("Content-Type")?.startsWith("image/")) return response;
  const body = await response.blob();
  pictureWrites = pictureWrites
    .then(() => keepPicture(url, body))
    .catch((error) => console.warn("Picture not kept:", error));
  await pictureWrites;
  return new Response(body);
}

/** Keep a picture, and drop the oldest beyond the cap. Sizes ride on the keys, which are quick to list. */
async function keepPicture(url, body) {
  const cache = await caches.open(PICTURES);
  await cache.put(new Request(url, { headers: { "Picture-Bytes": body.size } }), new Response(body));
  let total = 0;
  for (const request of [...(await cache.keys())].reverse()) {
    total += Number(request.headers.get("Picture-Bytes"));
    if (total > PICTURE_BYTES) await cache.delete(request);
  }
}
