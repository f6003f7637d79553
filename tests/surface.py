"""What the game promises today, in the form in which a release pins it."""

import contextlib
import inspect
import io
import re

from fakeillusions import cli, kit


def parameters(function):
    """Such as `at`, `paint=16.0` or `*turn=0`, where the star marks one that must be named."""
    return [
        "*" * (one.kind == one.KEYWORD_ONLY)
        + one.name
        + ("" if one.default is one.empty else f"={one.default!r}")
        for one in inspect.signature(function).parameters.values()
    ]


def kit_surface():
    found = {}
    for name in kit.__all__:
        thing = getattr(kit, name)
        if not (inspect.isclass(thing) or inspect.isfunction(thing)):
            found[name] = repr(thing) if isinstance(thing, float | tuple) else "a name"
            continue
        found[name] = parameters(thing)
        for part, member in vars(thing).items():
            if not part.startswith("_") and inspect.isfunction(member):
                found[f"{name}.{part}"] = parameters(member)
            elif not part.startswith("_") and isinstance(member, property):
                found[f"{name}.{part}"] = "a property"
    return found


def flags_of(command):
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
        cli.main([*command.split(), "--help"])
    return sorted(set(re.findall(r"(?<![-\w])--?[a-z][-\w]*", printed.getvalue())))
