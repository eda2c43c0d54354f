"""The circles suit."""

from quizzes.tiles.art.pen import CLEAR, GREEN, NAVY, RED, Ink, Pen, Point, polar


def _grid(xs: tuple[int, ...], ys: tuple[int, ...], ink: Ink) -> list[tuple[Point, Ink]]:
    return [((x, y), ink) for y in ys for x in xs]


# For each rank: the radius of its circles, then their places and colours.
LAYOUTS: dict[int, tuple[int, list[tuple[Point, Ink]]]] = {
    2: (88, [((150, 102), GREEN), ((150, 298), NAVY)]),
    3: (66, [((72, 76), NAVY), ((150, 200), RED), ((228, 324), GREEN)]),
    4: (66, [((76, 102), NAVY), ((224, 102), GREEN), ((76, 298), GREEN), ((224, 298), NAVY)]),
    5: (62, [*_grid((68, 232), (80, 320), NAVY), ((150, 200), RED)]),
    6: (58, _grid((86, 214), (64,), GREEN) + _grid((86, 214), (214, 336), RED)),
    7: (
        48,
        [((52 + 98 * step, 54 + 38 * step), GREEN) for step in range(3)]
        + _grid((96, 204), (244, 346), RED),
    ),
    8: (47, _grid((94, 206), (52, 151, 249, 348), NAVY)),
    9: (
        47,
        _grid((51, 150, 249), (72,), NAVY)
        + _grid((51, 150, 249), (200,), RED)
        + _grid((51, 150, 249), (328,), NAVY),
    ),
}


def draw_circles(pen: Pen, rank: int, only_ink: Ink | None = None) -> None:
    if rank == 1:
        _rosette(pen, (150, 200))
        return
    radius, places = LAYOUTS[rank]
    for centre, ink in places:
        _coin(pen, centre, radius, only_ink or ink)


def _coin(pen: Pen, centre: Point, radius: float, ink: Ink) -> None:
    """A ring round a five-petalled flower."""
    pen.disc(centre, radius, ink)
    pen.disc(centre, radius * 0.74, CLEAR)
    for degrees in range(0, 360, 72):
        pen.disc(polar(centre, radius * 0.37, degrees), radius * 0.25, ink)
    pen.disc(centre, radius * 0.16, CLEAR)


def _rosette(pen: Pen, centre: Point) -> None:
    for degrees in range(0, 360, 20):
        pen.disc(polar(centre, 122, degrees), 24, GREEN)
    pen.disc(centre, 126, GREEN)
    for degrees in range(0, 360, 20):
        pen.disc(polar(centre, 123, degrees), 8, CLEAR)
    for radius, ink in ((104, CLEAR), (94, NAVY), (78, CLEAR)):
        pen.disc(centre, radius, ink)
    for degrees in range(0, 360, 45):
        pen.line(polar(centre, 24, degrees), polar(centre, 52, degrees), 31, RED)
    pen.disc(centre, 25, CLEAR)
    pen.disc(centre, 15, RED)
