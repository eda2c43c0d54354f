// Classes and assignments. Every page works without this; the server's clock alone sets deadlines.
(() => {
  document.addEventListener("submit", (event) => {
    const question = event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });

  // On a phone, the flag's form would open with its button behind the action bar.
  document.addEventListener("toggle", ({ target }) => {
    if (target.open && target.closest("#flag")) target.scrollIntoView({ block: "nearest" });
  }, true);

  const zones = document.querySelector("[data-local-zone]");
  const local = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zones && [...zones.options].some((option) => option.value === local)) zones.value = local;

  // Counted from the time of day, not in ticks, since a locked phone stops ticking.
  function countDown() {
    const timer = document.querySelector("[data-seconds-left]");
    if (!timer) return;
    timer.ends ??= Date.now() + 1000 * timer.dataset.secondsLeft;
    const left = Math.ceil((timer.ends - Date.now()) / 1000);
    const shown = Math.max(0, left);
    timer.textContent = `${Math.floor(shown / 60)}:${String(shown % 60).padStart(2, "0")}`;
    if (left < 0) {
      delete timer.dataset.secondsLeft;
      location.assign(timer.dataset.then);
    }
  }
  countDown();
  setInterval(countDown, 500);
  document.addEventListener("htmx:afterSettle", countDown);
})();
