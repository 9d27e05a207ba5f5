// Stands in for the browser's or a proxy's error page while the server cannot be reached. It keeps no
// copy of the client, so it can never serve a stale one. The page writes /waiting in its own language.

// A proxy such as nginx answers with these while the server behind it restarts.
const SERVER_DOWN = [502, 503, 504];

async function pageOrWaiting(request) {
  const response = await fetch(request).catch(() => Response.error());
  const down = response.type === "error" || SERVER_DOWN.includes(response.status);
  return (down && (await caches.match("/waiting"))) || response;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(pageOrWaiting(event.request));
});
