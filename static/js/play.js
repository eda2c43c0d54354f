// Step through a run of play. Each line of the story keeps its own picture of the table.
(() => {
  function show(play, place) {
    const lines = [...play.querySelectorAll(".play-log li")];
    const view = play.querySelector(".play-view");
    const old = play.querySelector("[aria-current]");
    const line = lines[place];
    if (!line || line === old) return;
    if (!old.querySelector("template")) {
      old.append(Object.assign(document.createElement("template"), { innerHTML: view.innerHTML }));
    }
    // The last picture is the fullest, so nothing below moves while stepping.
    view.style.minHeight ||= `${view.offsetHeight}px`;
    view.innerHTML = line.querySelector("template").innerHTML;
    old.removeAttribute("aria-current");
    line.setAttribute("aria-current", "step");
    play.querySelector("[aria-live]").innerHTML = line.innerHTML;
    play.querySelector('[data-step="-1"]').classList.toggle("spent", place === 0);
    play.querySelector('[data-step="1"]').hidden = line === lines.at(-1);
    play.querySelector('[data-step="0"]').hidden = line !== lines.at(-1);
  }

  document.addEventListener("click", ({ target }) => {
    const play = target.closest(".play");
    if (!play) return;
    const lines = [...play.querySelectorAll(".play-log li")];
    const button = target.closest("[data-step]");
    if (!button) return show(play, lines.indexOf(target.closest("li")));
    const step = Number(button.dataset.step);
    const current = lines.findIndex((line) => line.hasAttribute("aria-current"));
    show(play, step === 0 ? 0 : current + step); // Replay's step is 0.
    // Forward and Replay share one place, so the focus goes from the hidden one to the other.
    if (button.hidden) play.querySelector(`[data-step="${1 - step}"]`).focus();
  });

  addEventListener("beforeprint", () => {
    for (const play of document.querySelectorAll(".play")) {
      show(play, play.querySelectorAll(".play-log li").length - 1);
    }
  });
})();
