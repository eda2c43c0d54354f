"""What the host's screen is held to, in any browser."""

from random import Random

from quizzes.kinds.dealing import deal, skills_of
from quizzes.rules import EMA_2025
from tests.tutor.bank.problems import CHOICE, DISCARD, KAN
from tutor.bank.files import problem_in

# In pixels on a screen 1280 wide, and in proportion on any other. docs/club-night.md states them.
LEAST = {
    "label": 18,
    "sentence": 20,
    "prompt": 28,
    "table tile": 20,
    "hand tile": 36,
}

# A function of those sizes, which returns a line for each fault on the screen.
FAULTS = """(least) => {
  const faults = new Set();
  const unit = Math.min(innerWidth / 1280, innerHeight / 720);
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.getClientRects().length && !each.closest(".visually-hidden"));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `<${element.localName} class="${element.className}">`;
  const atLeast = (what, element, size) => {
    if (size / unit < least[what] - 0.1) faults.add(`${what} ${name(element)} is ${size} px`);
  };
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const fontSize = (element) => parseFloat(getComputedStyle(element).fontSize);
  const width = (tile) => Math.min(box(tile).width, box(tile).height);

  for (const each of all("html, .show-body, .play-view, .play-log")) {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = each;
    const over = Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth);
    if (over > 1) faults.add(`${name(each)} is cut off by ${over} px`);
  }
  for (const each of all(".scene *")) {
    if (!hasText(each) && !each.matches(".tile, img")) continue;
    const frame = box(each.closest(".explanation, .play-view, .play-log, .show-body"));
    const { top, bottom, left, right } = box(each);
    const isWithinSides = each.closest(".explanation") ||
      (left > frame.left - 2 && right < frame.right + 2);
    if (top < frame.top - 2 || bottom > frame.bottom + 2 || !isWithinSides) {
      faults.add(`${name(each)} is out of view`);
    }
    if (!hasText(each)) continue;
    const isLabel = each.closest("small, .badge, .source, .board, dt, code");
    atLeast(each.matches("h1") ? "prompt" : isLabel ? "label" : "sentence", each, fontSize(each));
  }

  const judged = all(":is(.situation, .play-view) > .hand .tile");
  const onTable = all(":is(.board .river, .beside) .tile");
  judged.forEach((tile) => atLeast("hand tile", tile, width(tile)));
  onTable.forEach((tile) => atLeast("table tile", tile, width(tile)));
  const largest = Math.max(...all(".scene .tile").map(width));
  if (judged.some((tile) => width(tile) < largest - 1)) faults.add("the hand is not the largest");
  for (const tile of all(".play-log .tile")) {
    if (width(tile) > 1.2 * fontSize(tile)) faults.add("a tile in the story dwarfs its text");
    if (onTable.some((other) => width(other) < width(tile) - 3 * unit)) {
      faults.add("the story's tiles are larger than the table's");
    }
  }
  return [...faults];
}"""


def hardest_of(kinds):
    return [deal(Random(0), EMA_2025, skills_of([kind], EMA_2025)[-1].slug) for kind in kinds]


def answer_variously(phones, problem):
    answers = [problem.solution.key[0], *problem.solution.format.samples()]
    for phone, given in zip(phones, answers, strict=False):
        phone.answer(given)


def teachers_problems():
    """With all the words that a teacher may write."""
    comment = "\n\n".join(["Keep `34p`, since **both ends** are still live. " * 4] * 5)
    choice = "Call riichi now, and trust the wall to bring a win at last"
    choices = [
        {"text": f"{number} {choice}", "mark": mark}
        for number, mark in enumerate(["full", "full", "part", "part", "none", "none"])
    ]
    prompt = "You are last, and the dealer is in riichi: what would you do now? " * 3
    wordy = {"prompt": prompt, "choices": choices, "scores": "30000 20000 -1000 51000", "seat": "W"}
    written = [each | {"comment": comment} for each in (KAN, DISCARD, CHOICE | wordy)]
    return [problem_in(each, EMA_2025).under(EMA_2025) for each in written]
