"""The requests that a page offers: its forms as a browser would send them, and its links."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import parse_qs, urljoin, urlsplit

from django.urls import Resolver404, resolve

Fields = dict[str, list[str]]


@dataclass
class Offer:
    role: str
    method: str
    url: str
    fields: Fields = field(default_factory=dict)  # of the body
    files: set[str] = field(default_factory=set)

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def query(self) -> Fields:
        return parse_qs(urlsplit(self.url).query, keep_blank_values=True)

    @property
    def name(self):
        try:
            return resolve(self.path).view_name
        except Resolver404:
            return None


class _Reader(HTMLParser):
    def __init__(self, role, url):
        super().__init__()
        self.role, self.url, self.offers = role, url, []
        self.form = self.select = None

    def offer(self, method, address):
        self.offers.append(Offer(self.role, method.upper(), urljoin(self.url, address or "")))
        return self.offers[-1]

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            method = "post" if "hx-post" in has else has.get("method", "get")
            self.form = self.offer(method, has.get("hx-post") or has.get("action"))
        elif tag == "option" and self.select is not None:
            if not self.select or "selected" in has:
                self.select[:] = [has.get("value") or ""]
        elif self.form and has.get("name") not in (None, "csrfmiddlewaretoken"):
            self.control(tag, has)
        elif "hx-post" in has:
            values = json.loads(has.get("hx-vals", "{}"))
            self.offer("post", has["hx-post"]).fields = {k: [str(v)] for k, v in values.items()}
        elif address := has.get("hx-get") or has.get("href") or has.get("src"):
            self.offer("get", address)

    def control(self, tag, has):
        """Buttons and unticked boxes are known by name, but send nothing."""
        values = self.form.fields.setdefault(has["name"], [])
        if has.get("type") == "file":
            self.form.files.add(has["name"])
        elif tag == "select":
            self.select = values
        elif "checked" in has or (tag != "button" and has.get("type") not in ("checkbox", "radio")):
            values.append(has.get("value") or "on" * ("checked" in has))

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag == "select":
            self.select = None


def offers_in(html, role, url):
    reader = _Reader(role, url)
    reader.feed(html)
    return [offer for offer in reader.offers if offer.name and not urlsplit(offer.url).netloc]
