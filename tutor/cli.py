"""The `riichi-tutor` command. Each subcommand is a Django management command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from tutor import __version__, environment

COMMANDS = {
    "serve": "Run the site",
    "demo": "Add a sample class, and print its logins",
    "backup": "Save everything to one file, even while serving",
    "restore": "Fill an empty database from a backup",
    "judge": "Answer rules questions given as JSON lines",
    "explain": "Explain a hand",
    "questions": "Print generated questions as JSON lines",
    "roster": "Print the names that a roster file would import",
}
WITHOUT_DATA = {"judge", "explain", "questions", "roster"}


def usage() -> str:
    commands = "\n".join(f"  {name:<11}{summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: riichi-tutor COMMAND [options]\n\n{commands}\n\n"
        "`riichi-tutor COMMAND --help` describes a command; --version prints the version."
    )


def run_command(argv: list[str]) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tutor.settings"
    try:
        import_module("tutor.settings")
        if len(argv) > 1 and argv[1] not in WITHOUT_DATA:
            environment.data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["help"], ["-h"], ["--help"]):
        print(usage())
    elif arguments == ["--version"]:
        print(f"riichi-tutor {__version__}")
    else:
        run_command(["riichi-tutor", *arguments])
