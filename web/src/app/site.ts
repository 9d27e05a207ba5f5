/** `dorehami site` marks its page. Such a page has no server, and may lie under any path. */
export const isStatic = globalThis.document?.documentElement.dataset.site === "static";

/** Gives the URL of one of the site's own files. */
export const siteUrl = (path: string) => new URL(path, new URL(isStatic ? "." : "/", location.href)).href;

/** It is rejected with a TypeError if the connection is cut, and in other ways if the browser refuses. */
export const registerServiceWorker = () =>
  navigator.serviceWorker.register(siteUrl(isStatic ? "sw.js?static" : "sw.js"));
