// Shows OFFLINE_PAGE, which tutor/home/offline.py puts above, when a page cannot be fetched.
// It stores nothing, and leaves forms, htmx and every other request to the browser.

addEventListener("install", (event) => {
  skipWaiting();
  // A browser that takes routes need not even wake this worker for those other requests.
  event.addRoutes?.([
    { condition: { requestMode: "navigate", requestMethod: "GET" }, source: "fetch-event" },
    { condition: { urlPattern: "/*" }, source: "network" },
  ]);
});

// The browser asks for a page while this worker is still waking, so the page comes no later.
addEventListener("activate", (event) => event.waitUntil(registration.navigationPreload?.enable()));

addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") {
    event.respondWith(fromTheSite(event).catch(offlinePage));
  }
});

async function fromTheSite({ preloadResponse, request }) {
  const response = await preloadResponse ?? await fetch(request);
  // A failed preload may come as a response, and not as an exception.
  return response.type === "error" ? offlinePage() : response;
}

function offlinePage() {
  return new Response(OFFLINE_PAGE.html, {
    status: 503,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": OFFLINE_PAGE.policy,
      "Cache-Control": "no-store",
    },
  });
}
