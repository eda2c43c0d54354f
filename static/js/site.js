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
  const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];
  const visible = (selector) =>
    findAll(selector).filter((el) => el.getClientRects().length && !el.disabled);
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
    for (const control of findAll("[data-enter], .actions :is(a, button):not(.more-below)")) {
      control.setAttribute("aria-disabled", true);
      setTimeout(() => control.removeAttribute("aria-disabled"), SECOND_TAP_MS);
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
    if (/^[\d-]$/.test(key)) typeDigit(event);
    if (key === "Enter" && !target.matches("a, button, summary")) {
      number = null;
      press(visible("[data-enter]")[0], event);
    }
  });

  function press(control, event) {
    if (!control) return;
    event.preventDefault();
    control.click();
  }

  // Digits that follow closely make one number, so 1 then 0 chooses 10.
  const NEXT_DIGIT_MS = 1500;
  let number;
  function typeDigit(event) {
    const continues = number && event.timeStamp - number.time < NEXT_DIGIT_MS &&
      visible(`[data-key^="${number.digits + event.key}"]`).length;
    if (!continues) number = { digits: "", before: draft() };
    number.digits += event.key;
    number.time = event.timeStamp;
    const matches = visible(`[data-key="${number.digits}"]`);
    // What the first digits chose was not meant.
    if (continues && matches.length) restore(number.before);
    // Where several parts of an answer have this key, it goes to the first that is still empty.
    const control = matches.find((each) => !each.closest(".chips")?.querySelector(":checked")) ??
      matches.at(-1);
    if (control && !control.closest(".of-numbers")) number = null;
    press(control, event);
  }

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

  // Safari 16 and Firefox 115 have no popovers.
  if (!("popover" in document.body)) {
    on("click", ({ target }) => {
      const named = target.closest("[popovertarget]")?.getAttribute("popovertarget");
      for (const each of findAll("[popover]")) {
        if (each.id === named) each.classList.toggle("open");
        else if (!each.contains(target)) each.classList.remove("open");
      }
    });
  }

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

  // A verdict opens its follow-ups, which may be below the fold.
  function showFollowUps() {
    for (const part of findAll(".follow-up")) {
      part.hidden = find(":checked", part.parentNode.firstChild)?.value !== part.dataset.after;
    }
  }
  on("change", ({ target }) => {
    if (!target.matches(".answer [type=radio]")) return;
    showFollowUps();
    visible(".follow-up").find((part) => !find(":checked", part))
      ?.scrollIntoView({ block: "nearest" });
  });

  // While part of an answer is below the action bar, the bar has a button that goes there.
  const cue = Object.assign(document.createElement("button"), {
    type: "button",
    className: "more-below",
  });
  function depthBelowBar() {
    const bar = visible("[data-more] ~ .actions")[0];
    if (!bar) return 0;
    return find("[data-more]", bar.parentNode).getBoundingClientRect().bottom -
      bar.getBoundingClientRect().top;
  }
  function showCue() {
    if (depthBelowBar() <= 1) return cue.remove();
    if (cue.isConnected) return;
    cue.textContent = find("[data-more]").dataset.more;
    find("[data-more] ~ .actions").prepend(cue);
  }
  cue.addEventListener("click", () => {
    ignoreSecondTap(); // Check is about to take this button's place.
    scrollBy(0, Math.min(depthBelowBar() + 12, innerHeight * .75));
  });
  for (const change of ["scroll", "resize", "htmx:afterSettle"]) addEventListener(change, showCue);
  new ResizeObserver(showCue).observe(document.body);

  // A half-made answer survives a reload, and so a change of language. A live room has one address, so its step counts too.
  const fields = () => findAll("form .answer :is(input, select)");
  const place = () => `${location.pathname} ${fields()[0]?.form.elements.step?.value}`;
  const property = (field) => (["radio", "checkbox"].includes(field.type) ? "checked" : "value");
  const draft = () => fields().map((field) => field[property(field)]);
  const save = () => (sessionStorage.draft = JSON.stringify([place(), draft()]));
  function restore(values) {
    fields().forEach((field, index) => (field[property(field)] = values[index]));
    save();
  }
  on("input", ({ target }) => {
    if (target.closest(".answer")) save();
  });
  const [savedPlace, saved] = JSON.parse(sessionStorage.draft ?? "[]");
  if (savedPlace === place()) restore(saved);
  showFollowUps();
  addEventListener("pageshow", showFollowUps); // The browser may restore a form's state too.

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
