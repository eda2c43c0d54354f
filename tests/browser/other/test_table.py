"""The practice table in WebKit and in Firefox. Its board is sized by container queries."""

from tests.browser.other import test_journeys
from tests.quizzes.table.seated import seated, stored

pytestmark = test_journeys.pytestmark

FITS = """
const box = (selector) => document.querySelector(selector).getBoundingClientRect();
const [board, notice, acts] = [".board-felt", "dialog", ".game-acts"].map(box);
const isBoardClear = board.bottom <= notice.top || board.right <= notice.left;
return isBoardClear && board.top >= 0 && board.height > 150 && acts.bottom <= innerHeight;
"""


def test_a_foul_leaves_the_board_and_the_acts_in_view(window):
    window.open(stored(seated()).get_absolute_url())
    window.click(".drawn")
    window.sees(".game-news", "You discard")
    window.press("Riichi")
    window.sees("dialog", "after discarding")
    for size in ((390, 664), (750, 340)):
        window.resize(*size)
        window.until(lambda: window.run(FITS), f"the game to fit {size}")
