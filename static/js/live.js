// On a live room's screens, replies that come too late change nothing.
(() => {
  const on = (type, listener) => document.addEventListener(type, listener);
  const find = (selector) => document.querySelector(selector);
  const SECOND_PRESS_MS = 1000;

  // A poll that comes back after its part of the screen was replaced is out of date.
  function dropIfStale(event) {
    if (!event.currentTarget.isConnected) event.preventDefault();
  }
  on("htmx:beforeSend", ({ target }) => target.addEventListener("htmx:beforeOnLoad", dropIfStale));

  // A poll may show the host's move before its own reply does, and then stands in for that reply.
  on("htmx:afterSwap", ({ target, detail }) => {
    if (!target.matches(".show") || detail.requestConfig.verb !== "get") return;
    find("#request-failed").hidden = true;
    const next = find("#advance");
    next?.setAttribute("aria-disabled", "true");
    setTimeout(() => next?.removeAttribute("aria-disabled"), SECOND_PRESS_MS);
  });

  on("htmx:afterSettle", ({ target }) => {
    if (target.id === "stage" && target.closest(".phone")) scrollTo(0, 0);
  });
})();
