// What must happen before Python runs: the theme, the paste box, real progress, and a word when the page can't start.
(() => {
  const root = document.documentElement;
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("kg:settings")).data.theme ?? "auto";
  } catch {
    root.dataset.theme = "auto"; // Nothing is saved yet, or Python will set the record aside.
  }

  const say = (text) => {
    const status = document.getElementById("boot-status");
    if (status) status.textContent = text;
  };
  const fail = (text) => {
    say(text);
    document.getElementById("boot-progress")?.remove();
  };

  // Each file's rough share of the wait.
  const shares = { "core.js": 5, "kg.zip": 15, "python_stdlib.zip": 15, "pyodide.asm.wasm": 50 };
  const arrived = new PerformanceObserver((entries) => {
    const bar = document.getElementById("boot-progress");
    if (!bar) return arrived.disconnect();
    for (const { name } of entries.getEntries()) {
      const file = name.split("/").pop();
      bar.value += shares[file] ?? 0;
      delete shares[file];
    }
    if (Object.keys(shares).length === 0) say("Starting Python…");
  });

  addEventListener("DOMContentLoaded", () => arrived.observe({ type: "resource", buffered: true }));

  // The first screen's paste box works before Python does, which then takes over what was typed and asked.
  root.dataset.opening = location.hash.match(/^#(\w+)/)?.[1] ?? "decks";
  addEventListener("click", ({ target }) => {
    if (target.id !== "boot-deal") return;
    const box = document.querySelector(".paste-box");
    if (!box.value.trim()) return box.focus();
    Object.assign(target, { disabled: true, textContent: "Dealing in a moment…" });
  });

  const broke = () => fail("The app couldn't start. Check your connection, then reload.");
  addEventListener("unhandledrejection", broke);
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && broke(), true);
})();
