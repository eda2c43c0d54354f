from random import Random
from typing import Any

from django.core.management.base import BaseCommand
from django.urls import reverse

from tutor.bank.sample import add_sample_problems
from tutor.operations.startup import migrate
from tutor.teaching.sample import make_sample


class Command(BaseCommand):
    help = "Add a sample class of invented learners to the data folder, and print its logins."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        club, username, password, logins = make_sample(Random())
        add_sample_problems(club.teachers.get().user)
        lines = [
            f'Added "{club}". Its learners and their answers are invented.',
            "Start the site with `riichi-tutor serve`.",
            "",
            f"Teacher: sign in at {reverse('teaching:index')}",
            f"  username  {username}",
            f"  password  {password}",
            "",
            f"Learners: type a code at {reverse('accounts:code')}. The first has done nothing yet.",
            *(f"  {code}  {member}" for member, code in logins),
            "",
            f"Or join as someone new at {reverse('clubs:join')} with the class code {club.code}.",
        ]
        self.stdout.write("\n".join(lines))
