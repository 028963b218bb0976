// Runs before the first paint, in any browser however old: so ES5, and nothing imported.
var root = document.documentElement;

try {
  var theme = localStorage.getItem("hex-realms:theme");
  if (theme === "light" || theme === "dark") root.setAttribute("data-theme", theme);
} catch (error) {
  // Storage may be forbidden.
}

function showLoading() {
  root.setAttribute("data-boot", /^#?\/?$/.test(location.hash) ? "home" : "loading");
}

// Between them, these arrived with the oldest browsers that run Pyodide.
var recentEnough =
  window.WebAssembly &&
  WebAssembly.Tag &&
  window.DecompressionStream &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");

if (recentEnough) {
  showLoading();
  addEventListener("hashchange", function () {
    if (root.hasAttribute("data-boot")) showLoading();
  });
} else {
  root.setAttribute("data-boot", "too-old");
  document.addEventListener("DOMContentLoaded", function () {
    document.getElementById("boot-too-old").removeAttribute("hidden");
  });
}
