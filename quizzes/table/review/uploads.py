"""Storing an uploaded game, and reviewing one of its seats."""

import hashlib
import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext

from quizzes.judge import mjai
from quizzes.kinds import codec
from quizzes.mastery.reminders import remind
from quizzes.play.review import guess_last_hand
from quizzes.rules import Fact, Ruleset, Wind
from quizzes.rules import table as t
from quizzes.table.results import signed
from quizzes.table.review.hands import Link, ReviewedGame, ReviewedHand, Summary
from quizzes.table.review.models import MAX_NAME_LENGTH, Upload

MAX_UPLOADS = 50  # of one learner
LIFETIME = timedelta(days=366)


def _dump(hand: mjai.RecordedHand) -> dict[str, Any]:
    """In the table's notation. Uploads in the database use these keys."""
    return {
        "start": t.write_position(hand.start),
        "events": t.write_events(hand.events),
        "seats": "".join(hand.seats),
        "deltas": [hand.deltas[seat] for seat in hand.seats],
        "agrees": hand.agrees,
    }


def _load(data: dict[str, Any], rules: Ruleset) -> mjai.RecordedHand:
    seats = tuple(map(Wind, data["seats"]))
    return mjai.RecordedHand(
        start=t.position(data["start"], rules),
        events=t.events(data["events"]),
        seats=seats,
        deltas=dict(zip(seats, data["deltas"], strict=True)),
        agrees=data["agrees"],
    )


def record_of(upload: Upload) -> mjai.RecordedGame:
    rules = codec.load_rules(upload.rules)
    hands = tuple(_load(hand, rules) for hand in upload.hands)
    return mjai.RecordedGame(tuple(upload.players), rules, upload.rules_stated, hands)


def store(user: Any, file_name: str, record: mjai.RecordedGame) -> Upload:
    """A game that the user has uploaded already is given back. Raises `ValidationError`."""
    hands = [_dump(hand) for hand in record.hands]
    digest = hashlib.sha256(json.dumps([record.names, hands]).encode()).hexdigest()[:32]
    with transaction.atomic():
        # Two uploads at once take turns, so that they cannot both be the last one allowed.
        get_user_model().objects.select_for_update(no_key=True).values("pk").get(pk=user.pk)
        theirs = Upload.objects.filter(user=user)
        if known := theirs.filter(digest=digest).first():
            return known
        if theirs.count() >= MAX_UPLOADS:
            message = gettext("You can keep up to %(count)d uploaded games. Delete one first.")
            raise ValidationError(message % {"count": MAX_UPLOADS})
        return Upload.objects.create(
            user=user,
            name="".join(filter(str.isprintable, file_name))[:MAX_NAME_LENGTH],
            digest=digest,
            rules=codec.dump_rules(record.rules),
            rules_stated=record.rules_stated,
            players=list(record.names),
            hands=hands,
        )


def choose_seat(upload: Upload, seat: int, own_rules: Ruleset) -> None:
    """The first seat chosen is taken for the learner's own, so its mistakes come back in Today."""
    may_be_first = upload.seat is None
    upload.seat, row = seat, Upload.objects.filter(pk=upload.pk)
    worst = Summary(UploadedGame(upload, own_rules).hands()).worst if may_be_first else []
    with transaction.atomic():
        if row.filter(seat=None).update(seat=seat):
            remind(upload.user_id, (remark.finding.skill for remark in worst))
        else:
            row.update(seat=seat)


def player_name(upload: Upload, seat: int) -> str:
    name: str = upload.players[seat]
    return name or gettext("Player %(number)s") % {"number": seat}


class Seat(NamedTuple):
    number: int  # as mjai counts them
    name: str
    first_wind: Wind
    change: str  # in points, over the whole record
    is_shown: bool


def seats_in(upload: Upload, record: mjai.RecordedGame) -> list[Seat]:
    return [
        Seat(
            number=seat,
            name=player_name(upload, seat),
            first_wind=wind,
            change=signed(sum(hand.deltas[hand.seats[seat]] for hand in record.hands)),
            is_shown=seat in record.shown,
        )
        for seat, wind in enumerate(record.hands[0].seats)
    ]


class UploadedGame(ReviewedGame):
    def __init__(self, upload: Upload, own_rules: Ruleset) -> None:
        assert upload.seat is not None
        self.upload, self.seat, self.own_rules = upload, upload.seat, own_rules
        self.url, self.rules = upload.get_absolute_url(), codec.load_rules(upload.rules)
        self.title = player_name(upload, self.seat)
        self.back = Link(gettext("Your uploaded games"), reverse("review:uploads"))

    @property
    def numbers(self) -> Sequence[int]:
        return range(1, len(self.upload.hands) + 1)

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Which rules it was read under."""
        return record_of(self.upload).facts

    @cached_property
    def _final_round(self) -> Wind:
        return t.position(self.upload.hands[-1]["start"], self.rules).round

    def hand(self, number: int) -> ReviewedHand:
        hand = _load(self.upload.hands[number - 1], self.rules)
        wind = hand.seats[self.seat]
        return ReviewedHand(
            game_url=self.url,
            number=number,
            start=hand.start,
            events=hand.events,
            seat=wind,
            change=signed(hand.deltas[wind]),
            last_hand=guess_last_hand(hand.start, self._final_round),
            own_rules=self.own_rules,
        )


def tidy(now: datetime, **kwargs: Any) -> None:
    Upload.objects.filter(uploaded__lt=now - LIFETIME).delete()
