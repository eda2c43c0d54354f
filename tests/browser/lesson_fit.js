// Lists what a learner could not reach in a lesson's step, moving down the page only by its cue.
(async () => {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const settled = async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  };
  const endsInView = (part) => {
    const bar = shown(".actions")[0]?.getBoundingClientRect().top ?? innerHeight;
    return part.getBoundingClientRect().bottom <= bar + 1;
  };

  scrollTo(0, 0);
  await settled();
  for (let taps = 0; taps < 9 && shown(".more-below").length; taps++) {
    shown(".more-below")[0].click();
    await settled();
  }
  if (shown(".more-below").length) faults.push("the cue never goes");
  const parts =
    ".question-head, .chip, .lesson-options, .place, .felt, .lesson-after, .differences";
  for (const part of shown(`.lesson :is(${parts})`)) {
    if (!endsInView(part)) faults.push(`out of view with no cue: ${part.className}`);
  }
  for (const stack of shown(".pieces button")) {
    if (stack.offsetWidth < innerWidth / 8.5) {
      faults.push(`a stack is ${stack.offsetWidth} px wide`);
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push("it scrolls sideways");
  }
  return faults;
});
