// Opens the release that the page has kept on this device (src/transport/device/keeping.ts). With none
// kept, it only stands in for the browser's or a proxy's error page while the site cannot be reached.

// A proxy such as nginx answers with these while the server behind it restarts.
const SERVER_DOWN = [502, 503, 504];
// A static site has one page, and its host may have others beside it. A server's are all but these.
const PAGES = location.search === "?static" ? /^(index\.html)?$/ : /^(?!api\/|metrics$|healthz$)/;

const stored = (url) => caches.match(new URL(url, registration.scope), { ignoreVary: true }).catch(() => {});

async function page(request) {
  const kept = await stored("kept-page");
  if (kept) return kept;
  const response = await fetch(request).catch(() => Response.error());
  const down = response.type === "error" || SERVER_DOWN.includes(response.status);
  return (down && (await stored("waiting"))) || response;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate") {
    if (PAGES.test(path)) event.respondWith(page(request));
  } else if (!path.startsWith("api/") && !request.headers.has("Dorehami-Fresh")) {
    event.respondWith(stored(request.url).then((kept) => kept ?? fetch(request)));
  }
});
