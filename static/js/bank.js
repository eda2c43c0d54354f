// A teacher's own problems: the form that writes one, and the list of them all.
(() => {
  const find = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];

  function writing(form) {
    const { kind, to } = form.elements;
    function showFields() {
      for (const part of all("[data-kinds]")) {
        part.hidden = !part.dataset.kinds.split(" ").includes(kind.value);
        // The browser would refuse the form for a bad value that nobody can see.
        for (const box of part.querySelectorAll("[type=number]")) box.disabled = part.hidden;
      }
      // An assignment's class has its own rules.
      find("#own-rules").hidden = Boolean(to?.value);
      // There is always one empty row for another choice, and at first two.
      const rows = all(".choice");
      const used = rows.findLastIndex((row) => row.querySelector("input").value) + 1;
      rows.forEach((row, place) => (row.hidden = place > Math.max(1, used)));
    }
    form.addEventListener("input", ({ target }) => {
      showFields();
      if (!["title", "update"].includes(target.name)) find("#preview")?.remove();
    });
    showFields();
  }

  function listing(list) {
    const tickAll = find("#tick-all");
    const labels = { tick: tickAll.textContent, untick: tickAll.dataset.untick };
    const ticked = () => all(".problems :checked");
    function count() {
      find("#ticked").textContent = ticked().length ? `(${ticked().length})` : "";
      tickAll.textContent = ticked().length ? labels.untick : labels.tick;
    }
    tickAll.addEventListener("click", () => {
      const boxes = ticked().length ? ticked() : all(".problems > :not([hidden]) input");
      for (const box of boxes) box.checked = !box.checked;
      count();
    });
    list.addEventListener("change", count);
    addEventListener("pageshow", count);
    find("#find")?.addEventListener("input", ({ target }) => {
      const wanted = target.value.trim().toLowerCase();
      for (const row of list.children) {
        row.hidden = !row.querySelector("label").textContent.toLowerCase().includes(wanted);
      }
    });
  }

  if (find("#own-problem")) writing(find("#own-problem"));
  if (find(".problems")) listing(find(".problems"));
  // A mistake or a warning may be a screen or two down.
  find(".errorlist, .warning")?.scrollIntoView({ block: "center" });
})();
