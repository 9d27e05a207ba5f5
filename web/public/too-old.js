// Tells a browser that cannot run the client so. It is in ES5, which every browser reads, and in a file of its
// own, because the server's Content-Security-Policy forbids inline scripts and styles.
(function () {
  // The last of these came in Chromium 93, Safari 15.4 and Firefox 98.
  if (Object.hasOwn && Array.prototype.at && window.HTMLDialogElement) return;
  var message = document.getElementById("too-old");
  message.removeAttribute("hidden");
  message.style.cssText = "max-width: 30em; margin: 20vh auto 0; padding: 1em; font: 1.4em/1.8 Tahoma, sans-serif";
  // Such a browser may have understood only a part of the style sheet.
  document.documentElement.style.cssText = "background: #172f73; color: #fffbf2; text-align: center";
})();
