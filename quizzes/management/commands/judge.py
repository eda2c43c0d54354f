import json
import sys
from typing import Any

from django.core.management.base import BaseCommand

from quizzes.judge.replies import MAX_LINE, reply_to_line


class Command(BaseCommand):
    help = "Rule on JSON requests: one a line on standard input, one reply a line."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        while line := sys.stdin.buffer.readline(MAX_LINE + 1):
            rest = line
            while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
                rest = sys.stdin.buffer.readline(MAX_LINE + 1)
            self.stdout.write(json.dumps(reply_to_line(line)))
            self.stdout.flush()  # a caller may wait for each reply before it sends the next
