// Lists what a learner could not read or reach in the question on this page.
(async () => {
  const faults = new Set();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const settled = async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  };
  const isUncovered = (control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isOnTop = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
    return isOnTop(top + 2) && isOnTop(bottom - 2);
  };

  // Only the cue may be used to move down the page.
  async function reach(selector) {
    let unseen = shown(selector);
    for (let taps = 0; taps < 5; taps++) {
      await settled();
      unseen = unseen.filter((control) => !isUncovered(control));
      const [cue] = shown(".more-below").filter(isUncovered);
      if (!cue) break;
      cue.click();
    }
    for (const control of unseen) faults.add(`out of view with no cue: ${control.outerHTML}`);
    if (shown(".more-below").length) faults.add("the cue never goes");
  }

  function measure() {
    for (const each of shown("main *")) {
      const hasText = [...each.childNodes].some((node) => node.data?.trim());
      const size = parseFloat(getComputedStyle(each).fontSize);
      if (hasText && size < 12) faults.add(`${size} px text: ${each.textContent}`);
    }
    for (const words of shown(".chip > span, .actions button")) {
      const box = words.closest(".chip, button");
      const text = new Range();
      text.selectNodeContents(words);
      const [inner, outer] = [text.getBoundingClientRect(), box.getBoundingClientRect()];
      if (inner.left < outer.left || inner.right > outer.right || outer.right > innerWidth) {
        faults.add(`overflows its button: ${words.textContent}`);
      }
      if (Math.min(outer.width, outer.height) < 43.9) faults.add(`small: ${words.textContent}`);
    }
    for (const tile of shown(".situation .hand .tile")) {
      if (tile.offsetWidth < 36) faults.add(`a hand's tile is ${tile.offsetWidth} px wide`);
    }
    for (const log of shown(".play-log")) {
      if (log.scrollHeight > log.offsetHeight) faults.add("part of the log is hidden");
    }
  }

  scrollTo(0, 0);
  await reach(".answer :is(input, select)");
  measure();
  for (const verdict of shown(".answer-verdict > .chips input")) {
    verdict.click();
    await reach(".follow-up input");
    measure();
  }
  shown(".answer")[0].closest("form").reset();
  for (const part of shown(".follow-up")) part.hidden = true;
  return [...faults];
});
