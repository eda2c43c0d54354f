"""A simulated learner, who follows the links that the pages offer."""

import re
from datetime import timedelta
from html import unescape

from django.contrib.auth import get_user
from django.test import Client
from django.urls import resolve
from django.utils import timezone

from lessons.catalog import course
from tests.lessons.walking import do_steps
from tests.rounds import answer_at, submit

_NEXT_STEP = re.compile(r'class="felt next-step">.*?(?:href|action)="([^"]+)"', re.DOTALL)
_ONWARD = re.compile(r'href="([^"]+)"\s+data-enter')


class Learner(Client):
    @property
    def user(self):
        return get_user(self)

    def sent_to(self, page="/"):
        """Where the page's "Next for you" leads."""
        [address] = _NEXT_STEP.findall(self.get(page).text)
        return unescape(address)

    def play(self, url, knows=lambda answer: True):
        """Answer a round from this question on, and return the page after its last."""
        while resolve(url).view_name == "practice:question":
            url = submit(self, url, knows(answer_at(url)))
        return url

    def take_placement(self, knows=lambda answer: True):
        return self.get(self.play(self.post("/placement/").url, knows))

    def take_check(self, slug, knows=lambda answer: True):
        self.play(self.post(course()[slug].url_of(None)).url, knows)

    def learn(self, slug):
        """Do a lesson and its check, and return where its last page leads."""
        do_steps(self, course()[slug])
        self.take_check(slug)
        return self.onward_from(slug)

    def onward_from(self, slug):
        [address] = _ONWARD.findall(self.get(course()[slug].url_of(None)).text)
        return address

    def answer_one(self, skill, right):
        url = self.get(f"/practice/{skill.partition('.')[0]}/?skill={skill}").url
        submit(self, url, right)
        return answer_at(url)

    def today(self):
        """The skills that Today would ask: those due, and the new."""
        page = self.get("/today/").context
        return set(page["due"]), set(page["new"])


class Clock:
    def __init__(self, monkeypatch):
        self.ahead, self._now = timedelta(), timezone.now
        monkeypatch.setattr(timezone, "now", lambda: self._now() + self.ahead)

    def now(self):
        return timezone.now()

    def wait(self, **span):
        self.ahead += timedelta(**span)
