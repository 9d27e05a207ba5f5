// Stands in for the browser's error page while the server cannot be reached. It keeps no copy of
// the client, so it can never serve a stale one. The page writes /waiting in its own language.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  event.respondWith(fetch(event.request).catch(async () => (await caches.match("/waiting")) ?? Response.error()));
});
