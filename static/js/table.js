// "Keep play moving" sends a pass every two seconds, until one gets through.
(() => {
  // Once the learner has made a move it sends that instead, so a Ron called offline is not passed.
  document.addEventListener("submit", ({ target, submitter }) => {
    const ticking = target.querySelector(".ticking");
    ticking?.setAttribute("hx-vals", JSON.stringify({ act: submitter.value }));
  });

  // The table has moved on, so a move that failed earlier no longer needs its Retry.
  document.addEventListener("htmx:afterSwap", () => {
    document.querySelector("#request-failed").hidden = true;
  });

  // Play needs the hand and its choices in view, which on a short screen hides the site's header.
  function showGame() {
    const game = document.querySelector(".game");
    if (game) scrollTo(0, scrollY + game.getBoundingClientRect().bottom + 6 - innerHeight);
  }
  document.addEventListener("htmx:afterSettle", showGame);
  matchMedia("(orientation: landscape)").addEventListener("change", showGame);
  addEventListener("pageshow", showGame);
})();
