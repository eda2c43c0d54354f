"""A site with one of everything, and a visitor of each sort.

Whatever a person typed holds a tag, `<x-...>`, so that any page that fails to escape it is seen.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from http.cookies import SimpleCookie
from random import Random

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.test import Client
from django.utils import timezone

from lessons import progress
from lessons.catalog import course
from quizzes.kinds.dealing import deal, skills_of
from quizzes.kinds.registry import KINDS
from quizzes.live import players, rooms
from quizzes.live.models import Phase
from quizzes.mastery.records import catch_up
from quizzes.models import Question, new_token
from quizzes.practice import rounds
from quizzes.rules import EMA_2025
from quizzes.rules.game import Length
from quizzes.table.guided import GuidedHand
from quizzes.table.review.played import PlayedGame
from tests.quizzes.live.people import kan_questions
from tests.quizzes.table.review.playing import badly_played, play_out, record, uploaded
from tests.quizzes.table.seated import ROUND, after, played_game, seated, stored
from tests.tutor.bank.problems import CHOICE, keep
from tests.tutor.classroom import Classroom, as_form, browser_of, right, sit, wrong
from tutor.accounts import codes
from tutor.accounts.models import User
from tutor.clubs import membership
from tutor.home.placement import PROBES
from tutor.teaching import assigned_hands

FORM = "application/x-www-form-urlencoded"
PASSWORD = "three red dragons"
LESSON = "ankan-after-riichi"


def typed(word):
    return f"{word}\"'><x-{word.lower()}>"


@dataclass
class Furnished:
    users: dict[str, User]  # by role
    things: dict[str, object]  # ids, tokens and answers, for the table of pages to name
    cookies: dict[str, dict[str, str]]  # by role
    client: Client = field(default_factory=lambda: Client(raise_request_exception=False))

    def ask(self, role, method, url, body="", content_type=FORM, cookies=None, headers=None):
        """One request, after which the site and the visitor are as they were."""
        self.client.cookies = SimpleCookie(self.cookies[role] | (cookies or {}))
        with transaction.atomic():
            response = self.client.generic(method, url, body, content_type, headers=headers)
            transaction.set_rollback(True)
        return response


@transaction.atomic
def furnish():
    room = Classroom.start(name=typed("Tuesdays"))
    users = {
        "member": room.add(typed("Ann")).user,
        "classmate": room.add(typed("Bob")).user,
        "owner": room.owner,
        "co-teacher": User.objects.create_user("kato", name=typed("Kato")),
        "other teacher": Classroom.start("ito").owner,
        "guest": User.objects.create_guest(),
    }
    room.owner.name = typed("Sato")
    room.owner.set_password(PASSWORD)
    room.owner.save()
    things = _class(room, users) | _study(users["member"]) | _live(users) | _table(users["member"])
    things |= _reviews(room, users["member"])
    things["problem_id"] = _problem(room.owner).pk
    things |= _course(room)
    catch_up()
    things["recovery_code"] = codes.issue_recovery_code(room.owner)
    (things["personal_code"],) = codes.issue_personal_codes([users["member"]])
    cookies = {role: _cookies(user) for role, user in users.items()}
    return Furnished(users, things, cookies | {"nobody": {}})


def _cookies(user):
    return {name: each.value for name, each in browser_of(user).cookies.items()}


def _class(room, users):
    member = users["member"].memberships.get()
    membership.enrol(room.club, [typed("Carla")])
    former = room.add(typed("Carla") + " Lee")
    membership.remove(former)
    assignment = room.assign(
        title=typed("Homework"), instructions=typed("Homework"), certificate=True, same_paper=True
    )
    sat = sit(member, assignment, wrong, right, right, right)
    sat.flags.create(position=1, comment=typed("Doubt"), reply=typed("Doubt"))
    notice = room.club.notices.create(author=room.owner, text=typed("Homework"))
    sit(users["classmate"].memberships.get(), assignment, wrong, wrong, wrong, right)
    begun = sit(member, room.assign(lessons=[LESSON], minutes=60), right)
    waiting = begun.attempt.answers.get(position=2)
    own = room.assign().items.create(question=waiting.question, is_own=True)
    return {
        "club_id": room.club.pk,
        "join_code": room.club.code,
        "member_id": member.pk,
        "former_member": former.pk,
        "teacher_id": room.club.teachers.create(user=users["co-teacher"]).pk,
        "assignment_id": assignment.pk,
        "unstarted": room.assign(count=10).pk,
        "with_own": own.assignment_id,
        "item_id": own.pk,
        "notice_id": notice.pk,
        "sitting_id": sat.pk,
        "begun": begun.pk,
        "begun_answer": as_form(waiting, right(waiting)),
        "position": 1,
    }


def _problem(teacher):
    choices = [{"text": typed("Riichi"), "mark": "full"}, {"text": typed("Pass"), "mark": "none"}]
    words = {name: typed(name.title()) for name in ("title", "prompt", "comment")}
    return keep(teacher, CHOICE | words | {"choices": choices})


def _course(room):
    """Its one evening has just begun, so the overview shows it and another course may start."""
    begun = timezone.now() - timedelta(hours=1)
    found = room.club.courses.create(origin="beginners")
    week = found.weeks.create(
        starts=begun, title=typed("Homework"), plan=typed("Doubt"), lessons=["tiles"], quiz_length=2
    )
    return {"course_id": found.pk, "week_id": week.pk}


def _study(user):
    """A lesson's steps, a placement check, a round with a mistake, and a question of each kind."""
    lesson = course()[LESSON]
    for step in lesson.steps:
        progress.mark_step(user, lesson, step)
    things = {"slug": LESSON, "step_id": lesson.steps[-1].id}

    user.certificates.create(goal="first-night", percent=90, rules=EMA_2025.slug)
    placing = rounds.start(user, "placement", [PROBES[0].skill], EMA_2025)
    rounds.submit(placing, right(placing), user)

    question = Question.of(kan_questions(1)[0])
    question.share_token = new_token()
    missed = rounds.start_single(user, question)
    rounds.submit(missed, wrong(missed), user)
    things |= {"round": missed.attempt.token, "pk": missed.pk, "shared": question.share_token}
    things["kan_answer"] = as_form(missed, right(missed))
    unclaimed = rounds.start_single(AnonymousUser(), Question.of(question.problem))
    things["unclaimed"] = unclaimed.attempt.token

    for kind in KINDS:
        skill = skills_of([kind], EMA_2025)[0].slug
        asked = rounds.start_single(user, Question.of(deal(Random(1), EMA_2025, skill)))
        asked.attempt.purpose, asked.attempt.subject = "practice", kind
        asked.attempt.plan = [skill] * rounds.ROUND_LENGTH
        asked.attempt.save()
        things[f"{kind}_round"] = asked.attempt.token
        things[f"{kind}_round_answer"] = as_form(asked, right(asked))
    return things


def _live(users):
    """A room in each phase, under the phase's name. The owner hosts, and the member plays."""
    things = {}
    for phase in Phase:
        room = rooms.open_room(users["owner"], kan_questions(2), typed("Quiz"))
        player = players.seat(room, users["member"], typed("Ann"))
        while room.phase != phase:
            rooms.move(room, rooms.next_phase(room))
            if room.phase == Phase.QUESTION != phase:
                players.submit(player, ("yes",), users["member"])
        things[phase.value] = room.token
        if phase is Phase.QUESTION:
            things |= {"seat": player.pk, "player": player.pk, "room_code": room.code, "seen": 0}
    return things


def _table(user):
    won = after(seated(draws="9m 1z 2z 3z 6s"), f"discard:9m {ROUND} tsumo")
    return {
        "hand": stored(seated()).token,
        "won": stored(won).token,
        "guided": stored(seated(way=GuidedHand), user).token,
        "game": played_game(user, hands=2).token,
    }


def _reviews(room, user):
    game = badly_played(user)
    mistake = next(each for each in PlayedGame(game).hand(1).remarks if each.question)
    names = [typed(name) for name in ("Ann", "Eri", "Fumi", "Gen")]
    upload = uploaded(user, record(length=Length.HAND, names=names), name=typed("Game"))
    member, with_hands = user.memberships.get(), room.assign(hands=2)
    play_out(assigned_hands.deal(member, with_hands, guided=True))
    return {
        "badly_played": game.token,
        "mistake": mistake.number,
        "mistake_step": mistake.step,
        "mistake_answer": mistake.question.solution.key[0][0],
        "upload": upload.token,
        "with_hands": with_hands.pk,
        "hand_id": member.assigned_hands.get().pk,
    }
