// The host's screen: the table takes the room that it has, and a long explanation turns pages.
(() => {
  const on = (type, listener, options) => document.addEventListener(type, listener, options);
  const find = (selector) => document.querySelector(selector);
  const ROUNDING = 10; // pixels that the widths of a few columns may be out by

  // Rivers and melds make one table taller than another, which a stylesheet cannot know.
  function sizeTable() {
    const view = find(".play-view");
    if (!view) return;
    const board = find(".board");
    view.removeAttribute("style"); // Stepping through the story has pinned its height.
    // Its labels do not shrink with its tiles, so one step may not be enough.
    for (let step = 0; step < 4 && view.scrollHeight > view.clientHeight; step++) {
      const share = 1 - (view.scrollHeight - view.clientHeight + 2) / board.offsetHeight;
      view.style.setProperty("--board-width", `${Math.floor(board.offsetWidth * share)}px`);
    }
  }

  // The explanation runs on in columns, beyond the right edge of its window.
  function turnPage(by) {
    const text = find(".reveal .facts");
    if (!text) return;
    const pages = Math.ceil((text.scrollWidth - ROUNDING) / text.clientWidth);
    const wanted = Number(text.style.getPropertyValue("--page-number") || 1) + by;
    const page = Math.max(1, Math.min(wanted, pages));
    text.style.setProperty("--page-number", page);
    find(".page-turner").hidden = pages <= 1;
    find("#page-number").textContent = `${page} / ${pages}`;
    find("[data-turn='-1']").hidden = page === 1;
    find("[data-turn='1']").hidden = page >= pages;
    find("#advance").classList.toggle("primary", page >= pages);
  }

  function layOut() {
    sizeTable();
    turnPage(0);
    const log = find(".play-log");
    if (log) log.scrollTop = log.scrollHeight; // A teacher's own story may be of any length.
  }

  // Enter goes on with the quiz, and so must not be left on the button that was last pressed.
  const focusNext = () =>
    [...document.querySelectorAll("footer [data-enter]")].find((each) => each.offsetParent)
      ?.focus();

  on("click", ({ target }) => {
    const turner = target.closest("[data-turn]");
    if (turner) {
      turnPage(Number(turner.dataset.turn));
      if (turner.hidden) focusNext();
    }
    if (target.closest("[data-fullscreen]")) {
      target.closest("[popover]").hidePopover?.();
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen();
    }
  });
  on("beforetoggle", ({ newState }) => newState === "closed" && focusNext(), { capture: true });

  on("htmx:afterSwap", ({ target }) => target.id === "stage" && layOut());
  // An explanation may bring a stylesheet of its own.
  on("load", ({ target }) => target.matches?.("link") && layOut(), { capture: true });
  addEventListener("resize", layOut);
  layOut();
})();
