// What every page shares; docs/screens.md lists the attributes.
(() => {
  Object.assign(htmx.config, {
    // The content security policy allows no inline script or style.
    allowEval: false,
    allowScriptTags: false,
    includeIndicatorStyles: false,
    attributesToSettle: [],
    // Back loads the page again, so it never shows stale answers or someone else's page.
    historyCacheSize: 0,
    refreshOnHistoryMiss: true,
    scrollIntoViewOnBoost: false,
    defaultSettleDelay: 0,
    timeout: 20000,
    responseHandling: [{ code: "204" }, { code: "[234]..", swap: true }, {
      code: "...",
      error: true,
    }],
  });

  const on = (type, listener) => document.addEventListener(type, listener);
  const find = (selector, root = document) => root.querySelector(selector);
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].find((el) =>
      el.getClientRects().length && !el.disabled
    );
  const isPoll = (el) => /every|load/.test(el.getAttribute("hx-trigger"));
  const announce = (text) => {
    if (find("#announcer").textContent !== text) find("#announcer").textContent = text;
  };
  let retry;

  document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;samesite=lax`;

  // The cookie holds the current token. A page's own is stale once a first answer has signed a guest in.
  const token = () =>
    Object.fromEntries(document.cookie.split("; ").map((pair) => pair.split("="))).csrftoken ?? "";
  on("htmx:configRequest", ({ detail }) => {
    detail.headers["X-CSRFToken"] = token();
    delete detail.parameters.csrfmiddlewaretoken;
  });
  on("submit", ({ target }) => {
    const field = find("[name=csrfmiddlewaretoken]", target);
    if (field) field.value = token();
  });

  // An error page comes whole: show its content, wherever the answer was to go.
  on("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.status >= 400 && /^\s*<!doctype/i.test(detail.serverResponse)) {
      Object.assign(detail, {
        target: find("#main"),
        selectOverride: "#main > *",
        swapOverride: "innerHTML",
      });
    }
  });

  on("htmx:afterRequest", ({ detail: { xhr, requestConfig: { elt, triggeringEvent: event } } }) => {
    if (xhr.status && xhr.status < 500) {
      find("#reconnecting").hidden = true;
      if (!isPoll(elt)) find("#request-failed").hidden = true;
    }
    if (isPoll(elt)) return;
    retry = () => {
      if (event?.submitter) event.submitter.click();
      else if (event?.type === "submit") event.target.requestSubmit();
      else if (event?.type === "click") elt.click();
      else htmx.trigger(elt, event?.type);
    };
  });
  for (const failure of ["sendError", "timeout", "responseError"]) {
    on(`htmx:${failure}`, ({ detail }) => {
      find(isPoll(detail.requestConfig.elt) ? "#reconnecting" : "#request-failed").hidden = false;
    });
  }

  // Focus goes to what is new, which also has a screen reader say it. Polling only announces.
  on("htmx:afterSettle", ({ target, detail: { requestConfig } }) => {
    if (!requestConfig) return;
    const marked = target.matches("[data-focus]")
      ? target
      : find("[data-focus], [autofocus]", target);
    const heading = target.id === "main" ? find("h1", target) ?? target : null;
    const news = marked ?? heading;
    if (!news) return;
    if (isPoll(requestConfig.elt)) return announce(news.textContent);
    const focused = document.activeElement;
    const keptFocus = focused !== document.body && target.contains(focused);
    if (!marked && keptFocus) return;
    if (!marked && !requestConfig.elt.closest("[data-keep-scroll]")) scrollTo(0, 0);
    if (news.tabIndex < 0) news.tabIndex = -1;
    news.focus({ preventScroll: !marked });
  });

  // A second tap or Enter was meant for the screen before, so what takes its place waits a moment.
  const SECOND_TAP_MS = 500;
  function ignoreSecondTap() {
    delete sessionStorage.pressed;
    for (const control of document.querySelectorAll("[data-enter], .actions :is(a, button)")) {
      control.ariaDisabled = true;
      setTimeout(() => (control.ariaDisabled = null), SECOND_TAP_MS);
    }
  }
  document.addEventListener("click", (event) => {
    if (event.target.closest("[aria-disabled=true]")) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.closest("[data-enter]")) sessionStorage.pressed = true;
  }, { capture: true });
  on("htmx:afterSettle", ({ detail: { requestConfig } }) => {
    const wasPoll = requestConfig && isPoll(requestConfig.elt);
    if (requestConfig?.verb === "post" || (sessionStorage.pressed && !wasPoll)) ignoreSecondTap();
  });
  if (sessionStorage.pressed) ignoreSecondTap();

  on("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape" && find(".menu[open]")) {
      find(".menu").open = false;
      find(".menu summary").focus();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || find(".menu[open]")) {
      return;
    }
    if (target.matches("input:not([type=radio], [type=checkbox]), textarea, select")) return;
    let control;
    if (/^\d$/.test(key)) control = visible(`[data-key="${key}"]`);
    if (key === "Enter" && !target.matches("a, button, summary")) control = visible("[data-enter]");
    if (control) {
      event.preventDefault();
      control.click();
    }
  });

  on("click", ({ target }) => {
    if (!target.closest(".menu")) find(".menu").open = false;
    if (target.closest("[data-print]")) print();
    if (target.closest("[data-retry]")) {
      find("#request-failed").hidden = true;
      retry();
    }
    const copier = target.closest("[data-copy]");
    if (copier) copy(copier);
  });

  async function copy(button) {
    const link = new URL(button.dataset.copy, location).href;
    try {
      await navigator.clipboard.writeText(link);
      find("#copied").hidden = false;
      setTimeout(() => (find("#copied").hidden = true), 2000);
    } catch {
      // A club's own network is plain HTTP, where browsers withhold the clipboard.
      prompt(button.textContent.trim(), link);
    }
  }

  on("change", ({ target }) => {
    if (target.closest("[data-autosubmit]")) target.form.requestSubmit();
  });

  // The next part of an answer may open below the fold.
  on("change", ({ target }) => {
    const answer = target.closest(".answer");
    if (!answer || target.type !== "radio") return;
    const next = [...answer.querySelectorAll(".follow-up")].find((part) =>
      part.getClientRects().length && !find(":checked", part)
    );
    next?.scrollIntoView({ block: "nearest" });
  });

  // A half-made answer survives a reload, and so a change of language. A live room has one address, so its step counts too.
  const fields = () => [...document.querySelectorAll("form .answer :is(input, select)")];
  const place = () => `${location.pathname} ${find("form:has(.answer) [name=step]")?.value}`;
  const property = (field) => (["radio", "checkbox"].includes(field.type) ? "checked" : "value");
  on("input", ({ target }) => {
    if (target.closest(".answer")) {
      sessionStorage.draft = JSON.stringify([
        place(),
        fields().map((field) => field[property(field)]),
      ]);
    }
  });
  const [draftPlace, draft] = JSON.parse(sessionStorage.draft ?? "[]");
  if (draftPlace === place()) {
    fields().forEach((field, index) => (field[property(field)] = draft[index]));
  }

  // The menu outlives htmx navigation, so its forms learn the address as they are sent.
  on("submit", ({ target }) => {
    if (target.closest(".menu")) {
      target.elements.next.value = location.pathname + location.search + location.hash;
    }
  });
})();

// For the offline page. Browsers allow it only on HTTPS or localhost, and nothing else needs it.
addEventListener("load", () => {
  const script = `/service-worker.js?language=${document.documentElement.lang}`;
  navigator.serviceWorker?.register(script, { updateViaCache: "all" }).catch(() => {});
});
