"""May you ron, only tsumo, or neither, and why?"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile
from random import Random

from quizzes.kinds.base import Kind, Skill, Solution, aim_of, skills_where
from quizzes.kinds.changes import Change
from quizzes.kinds.formats import Choice, FollowUp, Key, Verdict, option
from quizzes.kinds.runs_of_play import furiten_in_view, moments
from quizzes.kinds.situation import Situation
from quizzes.play.hands import HONOURS, nearby
from quizzes.play.runs import Run, read
from quizzes.play.staging import Staging
from quizzes.play.stock import Misdeal
from quizzes.rules import Fact, MeldKind, Ruleset, Tile, Win, Wind, fact, score, wait_facts
from quizzes.rules import table as t
from quizzes.rules.tileset import KINDS
from quizzes.rules.working import reading_fact

_WITH_YAKU = ("tanyao", "tanyao", "dragon", "dragon", "pinfu", "sanshoku", "ittsu")


def _reasons(after: str, *names: str) -> FollowUp:
    offered = Choice(tuple(option(name, f"option.furiten.{name}") for name in names))
    return FollowUp(after, fact("ask.why"), offered)


_FORMAT = Verdict(
    tuple(option(name, f"option.furiten.{name}") for name in ("ron", "tsumo", "neither")),
    (
        _reasons("tsumo", "discard", "temporary", "riichi", "no_yaku"),
        _reasons("neither", "no_yaku", "incomplete"),
    ),
)

SKILLS = (
    Skill("furiten.clear", (9, 8, 4), "furiten"),
    Skill("furiten.own-discard", (5, 2, 0), "furiten"),
    Skill("furiten.other-wait", (3, 4, 1), "furiten"),
    Skill("furiten.no-yaku", (2, 3, 1), "yaku"),
    Skill("furiten.not-a-wait", (1, 1, 0), "tenpai"),
    Skill("furiten.temporary", (0, 4, 5), "furiten"),
    Skill("furiten.passed-in-riichi", (0, 2, 8), "furiten"),
    Skill("furiten.called-discard", (0, 0, 3), "furiten"),
)


def deal(rng: Random, rules: Ruleset, skill: str) -> Situation:
    stage = Staging(rng, rules)
    offer_a_tile(stage, aim_of(skill))
    return Situation(play=stage.text())


def offer_a_tile(stage: Staging, aim: str) -> None:
    """Act out the play up to a discard that the reader might want to ron."""
    rng, you = stage.rng, stage.you
    riichi = aim == "passed-in-riichi" or (
        aim not in ("temporary", "no-yaku") and rng.random() < 0.45
    )
    winner = _hand(stage, riichi, with_yaku=aim != "no-yaku")
    left = [kind for kind in stage.avoid if stage.stock.left(kind)]
    if aim in ("own-discard", "other-wait"):
        left = [kind for kind in left if (kind is winner.kind) == (aim == "own-discard")]
    if not left:
        raise Misdeal
    wait = stage.stock.take(rng.choice(left))
    declares = riichi and (aim == "passed-in-riichi" or rng.random() < 0.7)
    if riichi and not declares:
        stage.in_riichi.append(you)
    _set_scene(stage, aim, wait, winner)

    passing = aim in ("temporary", "passed-in-riichi")
    # A wait that goes by before the reader's own turn or riichi leaves no furiten.
    forgiven = passing and rng.random() < 0.5
    # The run takes the same shape whether or not it is forgiven, or its length would tell.
    lead_in = passing or rng.random() < 0.6
    restoring = stage.one_short() if declares and not passing else ()
    stage.begin(rng.choice(t.others(you)) if lead_in and declares else you)
    if lead_in:
        if stage.turn is you:
            stage.take_turn()
        _rivals_play(stage, you, wait if forgiven else None)
    if declares:
        stage.declare(*restoring)
    else:
        stage.take_turn()
    missed = wait if passing and not forgiven else None
    if riichi and rng.random() < 0.4:
        _rivals_play(stage, you, missed)
        stage.take_turn()
        missed = None
    # If a wait may still go by, an earlier rival must have a turn in which to discard it.
    discarders = t.others(you)[1:] if passing else t.others(you)
    _rivals_play(stage, rng.choice(discarders), missed)
    stage.take_turn(_lookalike(stage, winner) if aim == "not-a-wait" else winner)


def _hand(stage: Staging, riichi: bool, with_yaku: bool) -> Tile:
    if riichi:
        return stage.ready_hand()
    rng = stage.rng
    recipe = rng.choice(_WITH_YAKU if with_yaku else ("plain", "valueless"))
    winner = stage.ready_hand(recipe, calls=rng.choice([0, 0, 1, 2]))
    win = Win(winner, tsumo=False, seat=stage.you, round=stage.round)
    if score(stage.hands[stage.you], win, stage.rules).has_yaku != with_yaku:
        raise Misdeal
    return winner


def _lookalike(stage: Staging, winner: Tile) -> Tile:
    return stage.spare(among=HONOURS if winner.is_honour else nearby(winner, 3))


def _set_scene(stage: Staging, aim: str, wait: Tile, winner: Tile) -> None:
    rng, you = stage.rng, stage.you
    if aim in ("own-discard", "other-wait"):
        stage.plant(you, wait)
    elif aim == "called-discard":
        chii = not wait.is_honour and (stage.stock.left(wait) < 2 or rng.random() < 0.5)
        caller = t.after(you) if chii else stage.rivals[0]
        meld = stage.meld_on(wait, MeldKind.CHI if chii else MeldKind.PON)
        stage.earlier_meld(caller, meld, wait, you)
    elif aim not in ("temporary", "passed-in-riichi") and not stage.in_riichi:
        stage.plant(stage.rivals[0], wait)
    if not stage.in_riichi:
        stage.avoid_in_rivers = [you]
    if rng.random() < 0.6:
        stage.plant(you, _lookalike(stage, winner))
    if aim != "called-discard" and rng.random() < 0.4:
        # A discard of the reader's is called in other questions too.
        tile = stage.spare(3)
        stage.earlier_meld(stage.rivals[0], stage.meld_on(tile, MeldKind.PON), tile, you)


def _rivals_play(stage: Staging, until: Wind, among_them: Tile | None) -> None:
    if among_them:
        seats = [stage.turn, *t.others(stage.turn)]
        stage.play_until(stage.rng.choice(seats[: seats.index(until)]))
        stage.take_turn(among_them)
    stage.play_until(until)


def solve(situation: Situation, rules: Ruleset) -> Solution:
    if situation.hand and not situation.play:
        return furiten_in_view.solve(situation, rules)
    run = read(situation.play, rules)
    you, table = moments.reader(run), moments.in_play(run, t.Phase.DISCARDED)
    player, tile = table.player(you), table.tile
    if table.turn is you or tile is None or player.dead:
        raise moments.wrong_moment()
    ruling = t.may_win(table, you)
    causes = t.furiten_of(table, you) if ruling.score else ()
    reasons = [each.code.removeprefix("furiten.") for each in causes]
    no_yaku = ruling.score is not None and not ruling.score.has_yaku
    as_drawn = Win(tile, tsumo=True, seat=you, round=table.round)
    by_tsumo = ruling.score and score(player.hand, as_drawn, rules).has_yaku
    facts = [wait_facts(player.hand, rules)[0]]
    facts += [reading_fact(ruling.score)] if ruling.score else []
    key: Key
    if ruling.allowed:
        key = (("ron",),)
        facts += _why_clear(run, you, ruling)
    elif by_tsumo:
        also = ["riichi"] if _let_own_draw_go(player) else []
        if no_yaku:
            also.append("no_yaku")
        key = tuple(("tsumo", reason) for reason in dict.fromkeys(reasons + also))
        facts += [*_why_no_ron(ruling), *_own_discards(player)]
        facts.append(fact("furiten.tsumo_stands", [tile]))
    else:
        key = (("neither", "no_yaku" if ruling.score else "incomplete"),)
        facts += ruling.facts
        if ruling.score and not no_yaku:
            facts.append(fact("furiten.no_yaku_by_tsumo"))
    fatal = _discarded_waits(player)
    went_by = ruling.allowed and _went_by(run, you)
    return Solution(
        skills=skills_where(
            "furiten",
            not_a_wait=not ruling.score,
            called_discard=any(each.called for each in fatal),
            own_discard=any(each.tile.kind is tile.kind for each in fatal),
            other_wait=fatal,
            passed_in_riichi="riichi" in reasons or (went_by and player.in_riichi),
            temporary="temporary" in reasons or (went_by and not player.in_riichi),
            no_yaku=not ruling.allowed and (no_yaku or not by_tsumo),
            clear=ruling.allowed,
        ),
        prompt=fact("ask.furiten", [tile]),
        format=_FORMAT,
        key=key,
        facts=(*facts, *moments.caveats(run)),
    )


def _discarded_waits(player: t.Player) -> list[t.Discarded]:
    return [each for each in player.river if each.tile.kind in player.waits]


def _let_own_draw_go(player: t.Player) -> bool:
    """Discarding a winning tile after the declaration is passing it in riichi too."""
    since = list(dropwhile(lambda each: not each.turned, player.river))[1:]
    return any(each.tile.kind in player.waits for each in since)


def _why_no_ron(ruling: t.WinRuling) -> list[Fact]:
    """An open hand that has a yaku by tsumo alone has three concealed triplets."""
    assert ruling.score
    triplet = fact("miss.ron_triplet", ruling.score.reading.winning.tiles, yaku="sanankou")
    return [triplet if each.code == "score.no_yaku_open" else each for each in ruling.facts]


def _went_by(run: Run, you: Wind) -> list[Tile]:
    discards = [e.tile for e in run.events[:-1] if isinstance(e, t.Discard) and e.seat is not you]
    return moments.kinds_among(discards, run.end.player(you).waits)


def _own_discards(player: t.Player) -> list[Fact]:
    fatal = _discarded_waits(player)
    facts = [fact("furiten.your_discards", [each.tile for each in fatal], [player.discards])]
    if called := [each.tile for each in fatal if each.called]:
        facts.append(fact("furiten.called_counts", called))
    return facts if fatal else []


def _why_clear(run: Run, you: Wind, ruling: t.WinRuling) -> list[Fact]:
    assert ruling.score
    player = run.end.player(you)
    theirs = [tile for seat in t.others(you) for tile in run.start.player(seat).discards]
    facts = [fact("furiten.none", (), [player.discards] if player.river else ())]
    if went_by := _went_by(run, you):
        facts.append(fact("furiten.before_riichi" if player.in_riichi else "furiten.over", went_by))
    elif older := moments.kinds_among(theirs, player.waits):
        facts.append(fact("furiten.others_discards", older))
    best = (ruling.score.yakuman_lines or ruling.score.yaku_lines)[0]
    return [*facts, fact("furiten.has_yaku", yaku=best.name), *ruling.facts]


def _own_river_changed(situation: Situation, run: Run, idle: list[Tile]) -> Iterator[Change]:
    """A wait in the reader's river becomes an `idle` tile; if there is none, a wait is put in."""
    you = moments.reader(run)
    player, found = run.start.player(you), run.end.player(you).waits
    swaps = [(place, idle) for place, tile in enumerate(player.discards) if tile.kind in found]
    if not swaps:
        swaps = [(place, list(found)) for place in range(len(player.river))][-2:]
    for place, choices in swaps:
        old = player.river[place]
        if old.called:
            continue
        for new in choices:
            river = (*player.river[:place], old._replace(tile=new), *player.river[place + 1 :])
            start = run.start.seated(you, player._replace(river=river))
            how = fact("twin.own_discard", [old.tile], [[new]])
            yield replace(situation, play=run.rewritten(start=start)), how


def neighbours(situation: Situation, rules: Ruleset) -> Iterator[Change]:
    if not situation.play:
        return
    run = read(situation.play, rules)
    you = moments.reader(run)
    found = run.end.player(you).waits
    idle = [kind for kind in reversed(KINDS) if kind not in found and kind not in run.end.seen][:1]
    discards = {n: each for n, each in enumerate(run.events) if isinstance(each, t.Discard)}
    for place, discard in list(discards.items())[:-1]:
        if discard.tile.kind in found:
            yield from moments.discard_changed(situation, run, place, idle)
    player = run.start.player(you)
    yield from _own_river_changed(situation, run, idle)
    own = [place for place, discard in discards.items() if discard.seat is you]
    if own and player.hand.is_closed and not run.end.player(you).riichi:
        events = [*run.events[: own[-1]], t.Riichi(you), *run.events[own[-1] :]]
        yield moments.with_events(situation, run, events, fact("twin.declared"))
    if discards:
        yield from moments.discard_changed(situation, run, max(discards), found)
    if not player.riichi and not any(isinstance(each, t.Riichi) for each in run.events):
        yield from moments.still_ready(situation, run, run.end.tile)


KIND = Kind("furiten", SKILLS, deal, solve, neighbours=neighbours)
