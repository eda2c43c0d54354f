"""The bamboo suit, whose one is a peacock."""

from quizzes.tiles.art.pen import CLEAR, GREEN, NAVY, RED, Ink, Pen, Point, between, polar

Cane = tuple[Point, Point, Ink]

_TWO_ROWS = ((24, 176), (224, 376))
_THREE_ROWS = ((20, 112), (154, 246), (288, 380))


def _upright(xs: tuple[int, ...], *rows: tuple[int, int], ink: Ink = GREEN) -> list[Cane]:
    return [((x, top), (x, bottom), ink) for top, bottom in rows for x in xs]


LAYOUTS: dict[int, list[Cane]] = {
    2: _upright((150,), *_TWO_ROWS),
    3: _upright((150,), _TWO_ROWS[0]) + _upright((72, 228), _TWO_ROWS[1]),
    4: _upright((82, 218), *_TWO_ROWS),
    5: _upright((52, 248), *_TWO_ROWS) + _upright((150,), (124, 276), ink=RED),
    6: _upright((50, 150, 250), *_TWO_ROWS),
    7: _upright((150,), _THREE_ROWS[0], ink=RED) + _upright((50, 150, 250), *_THREE_ROWS[1:]),
    8: [
        ((62, 166), (144, 74), GREEN),
        ((238, 166), (156, 74), GREEN),
        ((62, 234), (144, 326), GREEN),
        ((238, 234), (156, 326), GREEN),
        *_upright((36, 264), *_TWO_ROWS),
    ],
    9: _upright((50, 250), *_THREE_ROWS) + _upright((150,), *_THREE_ROWS, ink=RED),
}


def draw_bamboo(pen: Pen, rank: int, only_ink: Ink | None = None) -> None:
    if rank == 1:
        _peacock(pen)
        return
    for start, end, ink in LAYOUTS[rank]:
        _cane(pen, start, end, 36 if rank == 8 else 46, only_ink or ink)


def _cane(pen: Pen, start: Point, end: Point, width: float, ink: Ink) -> None:
    """A stem with a groove down it and a knuckle at each end and in the middle."""
    run = complex(*end) - complex(*start)
    along = run / abs(run)

    def at(share: float, aside: float) -> Point:
        point = complex(*start) + run * share + along * 1j * aside * width
        return point.real, point.imag

    pen.polygon([at(0, -0.5), at(1, -0.5), at(1, 0.5), at(0, 0.5)], ink)
    pen.line(between(start, end, 0.1), between(start, end, 0.9), width * 0.2, CLEAR)
    for share in (0, 0.5, 1):
        pen.line(at(share, -0.44), at(share, 0.44), width * 0.48, ink)


def _peacock(pen: Pen) -> None:
    root = (150, 205)
    for degrees in (-104, 104, -78, 78, -52, 52, -26, 26, 0):
        reach = 168 - 54 * min(abs(degrees) / 78, 1) ** 1.2
        eye = polar(root, reach, degrees)
        plume = [root, polar(eye, 28, degrees - 100), polar(eye, 28, degrees + 100)]
        pen.polygon(plume, GREEN)
        pen.disc(eye, 29, GREEN)
        pen.disc(eye, 17, CLEAR)
        pen.disc(eye, 10, RED)
    for hip, foot in (((140, 320), (128, 378)), ((172, 320), (180, 378))):
        pen.line(hip, foot, 11, RED)
        pen.line((foot[0] - 24, 384), (foot[0] + 12, 382), 11, RED)
    beak = [(112, 134), (66, 160), (116, 166)]
    pen.blob([corner for corner in beak for _ in range(2)], CLEAR, halo=10)
    head = [(98, 150), (108, 112), (156, 108), (170, 150), (150, 196), (176, 226)]
    body = [(222, 250), (262, 330), (262, 330), (200, 340), (120, 340), (76, 280), (96, 222)]
    pen.blob([*head, *body, (126, 180)], NAVY, halo=11)
    pen.polygon([(106, 136), (68, 158), (112, 162)], RED)
    pen.disc((130, 138), 8, CLEAR)
    wing = [(126, 256), (166, 244), (206, 274), (226, 314), (226, 314), (150, 308)]
    pen.blob(wing, RED, halo=8)
