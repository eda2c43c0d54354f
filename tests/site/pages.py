"""Every URL of the site, and who may use it. Access, junk, axe and speed all work from this table.

A new URL needs a line here. `{name}` is one of the furnished site's things, and so is any part
of a path that a line does not give.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

from django.http import QueryDict
from django.urls import URLResolver, get_resolver

from quizzes.kinds.registry import KINDS
from quizzes.live.models import Phase
from quizzes.rules.house import CHOICES, spell
from tests.site.furnished import PASSWORD, typed

# Who is let in. The first of each is the one who visits when one visitor is enough.
OWNER = HOST = ("owner",)
TEACHERS = (*OWNER, "co-teacher")
ACCOUNTS = (*TEACHERS, "other teacher")
MEMBER = ("member",)  # whose round, attempt or seat it is
MEMBERS = (*MEMBER, "classmate")
KNOWN = (*MEMBERS, "guest", *ACCOUNTS)
ANYONE = (*KNOWN, "nobody")
ANYONE_TEACHING = (*ACCOUNTS, *MEMBERS, "guest", "nobody")
ANYONE_NEW = ("nobody", *KNOWN)

GET, POST, BOTH = ("GET",), ("POST",), ("GET", "POST")


def _routes(patterns, route="", namespace=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from _routes(each.url_patterns, f"{route}{each.pattern}", inner)
        else:
            yield f"{namespace}{each.name}", f"/{route}{each.pattern}"


ROUTES = dict(_routes(get_resolver().url_patterns))
_PART = re.compile(r"<\w+:(\w+)>")


@dataclass
class Page:
    name: str
    who: tuple[str, ...]
    methods: tuple[str, ...]
    query: str = ""
    form: str = ""  # what a good POST sends
    answer: str = ""  # the thing that holds its answer to a question
    parts: dict[str, str] = field(default_factory=dict)
    note: str = ""  # tells a further state of the same URL from the first

    def __str__(self):
        return f"{self.name} ({self.note})" if self.note else self.name

    @property
    def visitor(self):
        return self.who[0]

    @property
    def part_names(self):
        return _PART.findall(ROUTES[self.name])

    def path(self, site, **instead):
        def fill(found):
            name = found[1]
            if name in instead:
                return quote(instead[name], safe="", errors="surrogatepass")
            return self.parts.get(name, f"{{{name}}}").format_map(site.things)

        return _PART.sub(fill, ROUTES[self.name])

    def url(self, site, **instead):
        return f"{self.path(site, **instead)}?{self.query.format_map(site.things)}".rstrip("?")

    def data(self, site):
        fields = dict(QueryDict(self.form.format_map(site.things)).lists())
        return fields | site.things.get(self.answer, {})

    def ask(self, site, role, method):
        """The request that the page is meant for."""
        body = urlencode(self.data(site), doseq=True) if method == "POST" else ""
        return site.ask(role, method, self.url(site), body)


def page(name, who, methods, query="", form="", answer="", note="", **parts):
    return Page(name, who, methods, query, form, answer, parts, note)


def alike(app, names, who, methods, **options):
    return [page(f"{app}:{name}", who, methods, **options) for name in names.split()]


_MIX = "kinds=kan&levels=1&rules=ema2025&count=2"
_WORK = "kinds=kan&levels=1&count=4&attempts=3&pass_mark=70&feedback=at-once&title=Kans&hands=0"
_CLASS = "name=Fridays&rules=ema2025&time_zone=UTC"
_PASSWORD = f"password={PASSWORD}&new_password=four winds blowing"
_OWN = "kind=han&hand=234m34p34567888s&tile=2p&flags=riichi&dora=1m&seat=S&round=E&wall=9&points=0"
_VIEW = (
    "kind=view.choice&hand=344556m24678s66z&prompt=Well?&comment=Wait.&title=Silent&rules=ema2025"
    "&choice=Riichi&mark=part&choice=Silent&mark=full"
)
_TICKED = "p={problem_id}"
_RULES = "&".join(f"{name}={spell(values[0])}" for name, values in CHOICES.items())
_DEAL = "deal=15&rules=ema2025"
_READY = "hand=344556m24678s66z&dora=9p"

PAGES = [
    *alike("home", "index tiles progress placed", ANYONE, GET),
    page("home:service-worker", ANYONE, GET, "language=ja"),
    *alike("home", "today placement", ANYONE, BOTH),
    page("home:goals", ANYONE, BOTH, form="daily_goal=20"),
    page("home:goal", ANYONE, BOTH, goal="first-night"),
    page("home:goal-check", ANYONE, POST, goal="first-night"),
    page("home:certificate", ANYONE, BOTH, form="name=Dee", goal="first-night"),
    page("home:past-answer", MEMBER, GET),
    page("operations:health", ANYONE, GET),
    page("operations:address", ANYONE, POST, form="origin=&next=/"),
    page("set_language", ANYONE, POST, form="language=ja&next=/"),
    # Lessons
    *alike("lessons", "index start lesson glossary yaku yaku-sheet", ANYONE, GET),
    page("lessons:for-skill", ANYONE, GET, skill="kan.other-reading"),
    page("lessons:step", ANYONE, BOTH, form="a=yes"),
    page("lessons:check", ANYONE, BOTH),
    # Practice
    page("practice:index", ANYONE, GET),
    page("practice:drill", ANYONE, GET, "level=1&rules=ema2025&skill=", kind="kan"),
    page("practice:preferences", ANYONE, POST, form="rules=tenhou&numerals=off&next=/"),
    page("practice:question", MEMBER, GET, token="{round}"),
    *(
        page(
            "practice:question",
            MEMBER,
            BOTH,
            note=kind,
            answer=f"{kind}_round_answer",
            token=f"{{{kind}_round}}",
        )
        for kind in KINDS
    ),
    page(
        "practice:question",
        ANYONE_NEW,
        BOTH,
        answer="kan_answer",
        token="{unclaimed}",
        note="unclaimed",
    ),
    page("practice:summary", MEMBER, GET, token="{round}"),
    page("practice:twin", MEMBER, POST, token="{round}"),
    page("practice:share", MEMBER, POST, token="{kan_round}"),
    page("practice:shared", ANYONE, BOTH, answer="kan_answer", token="{shared}"),
    page("recall:drill", ANYONE, GET, "timed=1"),
    page("recall:drill", ANYONE, GET, "seed=1&a0=1000&timed=1&seconds=65", note="marked"),
    page("solo:deal", ANYONE, GET),
    page("solo:play", ANYONE, GET, f"{_DEAL}&discards=4z9s"),
    page(
        "solo:play", ANYONE, GET, f"{_DEAL}&discards=4z93s1p5z1p1z7m5s1p4z5p5461m", note="summary"
    ),
    # The table names nobody, so whoever has a hand's address may play it.
    page("table:index", ANYONE, BOTH, form="coached=on"),
    page("table:hand", ANYONE, BOTH, form="act=discard:9m&moves=0", token="{hand}"),
    page("table:hand", ANYONE, BOTH, form="act=count&moves=0&a=1", token="{won}", note="won"),
    page("table:hand", MEMBER, BOTH, form="act=riichi:9m&moves=0", token="{guided}", note="guided"),
    page("table:hand", MEMBER, BOTH, form="act=next&moves=3", token="{game}", note="between hands"),
    page("table:result", MEMBER, GET, token="{game}", number="1"),
    page("table:scores", MEMBER, GET, token="{game}"),
    # Reviews
    page("review:game", MEMBER, GET, token="{game}"),
    *(
        page("review:game", MEMBER, GET, query, token="{badly_played}", note=note)
        for note, query in {
            "hand": "hand=1",
            "step": "hand=1&step={mistake_step}&open=1",
            "try": "hand=1&try={mistake}",
            "tried": "hand=1&try={mistake}&answered=1&a={mistake_answer}",
            "mjai": "download=mjai",
        }.items()
    ),
    page("review:uploads", ANYONE, GET),  # A good POST needs a file: see test_uploads.py.
    page("review:upload", MEMBER, GET, token="{upload}"),
    page("review:seat", MEMBER, BOTH, form="seat=1", token="{upload}"),
    page("review:delete", MEMBER, POST, token="{upload}"),
    # Reference and paper
    *alike("desk", "index rules", ANYONE, GET),
    page("desk:index", ANYONE, GET, "hand=234m34p34567888s2p&flags=riichi&dora=1m", note="a win"),
    page("desk:index", ANYONE, GET, f"{_READY}&open=weighing", note="weighing"),
    page("desk:index", ANYONE, GET, "hand=1234m444555666p4p&flags=riichi", note="a kan"),
    page("desk:index", ANYONE, GET, f"{_READY}&edit=1", note="keypad"),
    page("desk:index", ANYONE, GET, "hand=3467m23689p1357s7z&open=discard-7z", note="discards"),
    page("desk:index", ANYONE, GET, "hand=2458m1379p2668s3z&against=1z4p&since=6m", note="danger"),
    page(
        "tiles:hand-picture",
        ANYONE,
        GET,
        "hand=123m&extra=4m&dora=1z&ura=2z&river=9p&melds=&lit=&width=600",
    ),
    page("sheets:index", ANYONE_TEACHING, GET),
    page("sheets:card", ANYONE_TEACHING, GET, "rules=ema2025"),
    page("sheets:worksheet", ANYONE_TEACHING, GET, f"{_MIX}&versions=1&seed=1&title=Kans&part="),
    # Live rooms: the address is the invitation.
    page("live:index", ANYONE, GET),
    page("live:find", ANYONE, POST, form="code={room_code}"),
    page("live:create", ANYONE_TEACHING, POST, form=f"{_MIX}&title=Kans"),
    page("live:play", ANYONE_NEW, BOTH, form="name=Dee", token="{lobby}"),
    page("live:play", MEMBER, GET, note="finished", token="{finished}"),
    *(
        page("live:play", ANYONE, GET, note=phase, token=f"{{{phase}}}")
        for phase in Phase.values[:-1]
    ),
    page("live:removed-poll", ANYONE, GET, token="{question}"),
    page("live:poll", ANYONE, GET, token="{question}"),
    page(
        "live:answer",
        MEMBER,
        POST,
        form="step=1&position=1",
        answer="kan_answer",
        token="{question}",
    ),
    *(page("live:host", HOST, GET, note=phase, token=f"{{{phase}}}") for phase in Phase.values),
    page("live:host-poll", HOST, GET, "seen=1&tally=0", token="{question}"),
    *alike("live", "roster results results-csv results-xlsx", HOST, GET, token="{question}"),
    page("live:reopen", HOST, POST, form="step=2", token="{spread}"),
    *alike(
        "live", "advance finish configure remove", HOST, POST, form="step=1", token="{question}"
    ),
    # Accounts
    page("accounts:sign-up", ANYONE, BOTH, "next=/", f"username=dee&name=Dee&{_PASSWORD}"),
    page("accounts:sign-in", ANYONE, BOTH, "next=/", f"username=sato&{_PASSWORD}"),
    page(
        "accounts:recover",
        ANYONE,
        BOTH,
        "next=/",
        f"username=sato&code={{recovery_code}}&{_PASSWORD}",
    ),
    page("accounts:code", ANYONE, BOTH, "code=ABCD&next=/", "code={personal_code}"),
    page("accounts:sign-out", ANYONE, POST),
    page("accounts:profile", KNOWN, BOTH, form="name=Dee"),
    *alike("accounts", "replace-code delete", KNOWN, BOTH),
    *alike("accounts", "new-code export", KNOWN, GET),
    page("accounts:password", ACCOUNTS, BOTH, form=_PASSWORD),
    # A learner's side of a class
    page("clubs:join", ANYONE, GET),
    page("clubs:join", ANYONE_NEW, BOTH, "code={join_code}", "name=Dee", note="name"),
    page("clubs:leave", MEMBERS, POST),
    page("teaching:my-work", ANYONE, GET),
    page("teaching:work", MEMBERS, BOTH),
    page("teaching:work", MEMBERS, BOTH, assignment_id="{unstarted}", note="unstarted"),
    *alike("teaching", "certificate sitting question", MEMBER, GET),
    page("teaching:sitting", MEMBER, BOTH, sitting_id="{begun}", note="begun"),
    page(
        "teaching:question",
        MEMBER,
        BOTH,
        answer="begun_answer",
        sitting_id="{begun}",
        position="2",
        note="asked",
    ),
    page("teaching:work", MEMBERS, GET, assignment_id="{with_hands}", note="hands"),
    page("teaching:play", MEMBERS, POST, form="way=guided", assignment_id="{with_hands}"),
    page("teaching:my-notices", MEMBERS, GET),
    page("teaching:flag", MEMBER, POST, form="comment=Why?", position="2"),
    # A teacher's side
    page("teaching:index", ANYONE_TEACHING, GET),
    page("bank:new", ACCOUNTS, BOTH, _OWN),
    page("bank:new", ACCOUNTS, BOTH, form=_VIEW, note="a teacher's view"),
    *alike("bank", "index export", ACCOUNTS, GET),
    page("bank:import", ACCOUNTS, GET),  # A good POST needs a file: see bank/test_files.py.
    page("bank:problem", OWNER, GET, "rules=tenhou"),
    page("bank:edit", OWNER, BOTH, form=f"{_VIEW}&update=on"),
    page("bank:use", OWNER, BOTH, _TICKED, "to={unstarted}"),
    page("bank:play-live", OWNER, POST, _TICKED, "rules=ema2025&title=Kans&agreed=shows"),
    page("bank:worksheet", OWNER, GET, f"{_TICKED}&rules=ema2025&title=Kans"),
    page("bank:delete", OWNER, POST, _TICKED),
    page("clubs:create", ACCOUNTS, BOTH, form=_CLASS),
    page("clubs:settings", TEACHERS, BOTH, form=_CLASS),
    page("clubs:rules", TEACHERS, BOTH, form=_RULES),
    page("clubs:invite", TEACHERS, BOTH, form="change="),
    page("clubs:roster", TEACHERS, BOTH, form="names=Dee"),
    page("clubs:import", TEACHERS, POST, form="names=Dee"),
    *alike("clubs", "members print-cards", TEACHERS, GET),
    page("clubs:restore-member", TEACHERS, POST, member_id="{former_member}"),
    page("clubs:member", TEACHERS, BOTH, form="name=Dee"),
    *alike("clubs", "cards restore-login remove-member", TEACHERS, POST),
    page("clubs:stop-teaching", ("co-teacher", *OWNER), POST),
    *alike("clubs", "archive remove-teacher", OWNER, POST),
    page("clubs:delete", OWNER, BOTH, form=f"name={typed('Tuesdays')}"),
    page("clubs:add-teacher", OWNER, BOTH, form="username=ito"),
    *alike(
        "teaching", "class gradebook skills learner assignment preview certificates", TEACHERS, GET
    ),
    *(
        Page("teaching:export", TEACHERS, GET, parts={"name": name}, note=name)
        for name in ("gradebook.csv", "skills.csv", "results.xlsx")
    ),
    *alike("teaching", "new-assignment edit", TEACHERS, BOTH, form=_WORK),
    page("teaching:attempts", TEACHERS, BOTH, form="attempts=1&minutes=5"),
    page("teaching:attempts", TEACHERS, GET, assignment_id="{with_hands}", note="hands"),
    page("teaching:hand", TEACHERS, GET),
    page("teaching:answer", TEACHERS, BOTH, form="action=void&reply=Well+spotted"),
    *alike("teaching", "notices edit-notice", TEACHERS, BOTH, form="text=Bring+`123m`"),
    page("teaching:delete-notice", TEACHERS, POST),
    *alike("courses", "course week worksheet", TEACHERS, GET),
    *alike("courses", "quiz set-homework end", TEACHERS, POST),
    page("courses:start", TEACHERS, BOTH, form="source=online&first_evening=2099-01-06T19:00"),
    page("courses:move", TEACHERS, BOTH, form="first={week_id}&by=1&step=0"),
    *alike(
        "courses",
        "add-week edit-week",
        TEACHERS,
        BOTH,
        form="title=More&starts=2099-01-06T19:00&lessons=dora&quiz_length=2",
    ),
    page("courses:remove-week", TEACHERS, BOTH),
    page("teaching:assign-path", TEACHERS, POST, form="path=first-night"),
    page("teaching:follow-up", TEACHERS, POST, form="skill=kan.other-reading"),
    page("teaching:copy", TEACHERS, POST, form="to={club_id}"),
    page(
        "teaching:edit", TEACHERS, POST, form=_WORK, assignment_id="{unstarted}", note="unstarted"
    ),
    page("teaching:play-live", TEACHERS, POST, assignment_id="{unstarted}"),
    page("teaching:remove-question", TEACHERS, POST, assignment_id="{with_own}"),
    page("teaching:delete", TEACHERS, POST),
]
