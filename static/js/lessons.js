// Tiles slide to their new groups when another reading is chosen.
document.addEventListener("change", ({ target }) => {
  const readings = target.closest(".readings");
  if (!readings) return;
  const choices = [...readings.querySelectorAll("input")];
  const figures = readings.querySelectorAll("figure");
  const tilesOf = (index) => [...figures[index].querySelectorAll(".hand .tile")];
  const before = tilesOf(readings.dataset.shown);
  readings.dataset.shown = choices.indexOf(target);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const tile of tilesOf(readings.dataset.shown)) {
    const place = before.findIndex((old) => old.dataset.tile === tile.dataset.tile);
    if (place < 0) continue;
    const from = before.splice(place, 1)[0].getBoundingClientRect();
    const to = tile.getBoundingClientRect();
    const start = `${from.x - to.x}px ${from.y - to.y}px`;
    tile.animate({ translate: [start, "0 0"] }, { duration: 450, easing: "ease-in-out" });
  }
});
