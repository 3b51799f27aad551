// A service worker. Without an answer in time, it serves the copies that people.js has put by.
"use strict";

const PATIENCE = 4000; // ms

async function answer(request) {
  const copy = await caches.match(request, { ignoreVary: true });
  if (!copy) return fetch(request);
  if (request.mode !== "navigate") return copy; // its address changes with its content
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([late, fetch(request).then((reply) => (reply.status < 500 ? reply : copy), () => copy)]);
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { pathname, search } = new URL(event.request.url);
  const mayBeKept = pathname.includes("/static/") || (/\/(people)?$/.test(pathname) && !search);
  if (event.request.method === "GET" && mayBeKept) event.respondWith(answer(event.request));
});
