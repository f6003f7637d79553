"""`fakeillusions where`"""

from argparse import Namespace

from fakeillusions.cli.arguments import Parser
from fakeillusions.storage.places import Places


def add_arguments(parser: Parser) -> None:
    """It has none of its own."""


def run(options: Namespace) -> int:
    for name, path in Places.find(options.data_dir)._asdict().items():
        print(f"{name}: {path}")
    return 0
