// One clear line for a browser that can't run the app. This file keeps to JavaScript that any browser reads.
(function () {
  function isSupported() {
    try {
      new RegExp("(?<=a)"); // came with Safari 16.4, the first that runs Pyodide
      return CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in oklab, red, red)");
    } catch (error) {
      return false;
    }
  }

  var obstacle = "";
  if (location.protocol === "file:") {
    obstacle = "A page opened as a file can't start. In the project's folder, run: python3 build.py serve";
  } else if (!isSupported()) {
    obstacle = "This browser is too old. King Goldfish needs Safari or iOS 16.4, Chrome 112, Firefox 121, or newer.";
  } else if (!window.WebAssembly) {
    obstacle = "This browser has WebAssembly turned off, and the app needs it.";
  }
  if (!obstacle) return;
  document.documentElement.setAttribute("data-unsupported", "");
  addEventListener("DOMContentLoaded", function () {
    document.getElementById("main").innerHTML = '<p class="empty" role="alert"></p>';
    document.getElementById("main").firstChild.textContent = obstacle;
  });
})();
