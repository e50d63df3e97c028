// What must happen before Python runs: the theme, real progress, and a word when the page can't start.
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
  const shares = { "core.js": 5, "kg.zip": 10, "python_stdlib.zip": 25, "pyodide.asm.wasm": 45 };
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

  addEventListener("DOMContentLoaded", () => {
    if (location.protocol === "file:") {
      fail("A page opened as a file can't start. In the project's folder, run: python3 build.py serve");
    } else if (!window.WebAssembly) {
      fail("This browser has WebAssembly turned off, and the app needs it.");
    } else {
      arrived.observe({ type: "resource", buffered: true });
    }
  });

  const broke = () => {
    if (location.protocol !== "file:") fail("The app couldn't start. Check your connection, then reload.");
  };
  addEventListener("unhandledrejection", broke);
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && broke(), true);
})();
