"""Other people's parts, at their pinned versions, and a cache for whatever is slow to make."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

from fakeillusions.errors import UserError
from scripts.website import HERE, Files

CACHE = platformdirs.user_cache_path("fakeillusions", appauthor=False) / "website"
_WHEELS_FOR = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"


def digest(files: Files) -> str:
    listing = [(name, hashlib.sha256(files[name]).hexdigest()) for name in sorted(files)]
    return hashlib.sha256(repr(listing).encode()).hexdigest()[:12]


def own(*names: str) -> Files:
    return {name: (HERE / name).read_bytes() for name in names}


def cached(name: str, inputs: Files, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills, once for these inputs."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{name}.lock"):
        if not folder.is_dir():
            print(f"Preparing {name} (once)", file=sys.stderr)
            shutil.rmtree(draft := CACHE / f"{name}.draft", ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
    return folder


def run(program: str, *arguments: object, folder: Path) -> None:
    if (found := shutil.which(program)) is None:
        raise UserError(f"{program} is missing; install Node.js 18 or later, with npm")
    done = subprocess.run([found, *map(str, arguments)], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise UserError(f"{Path(program).name} failed:\n{done.stdout}{done.stderr[-4000:]}")


def node_modules() -> Path:
    def install(folder: Path) -> None:
        shutil.copy(HERE / "package.json", folder)
        quiet = "--no-audit", "--no-fund", "--no-update-notifier"
        run("npm", "install", "--no-package-lock", "--ignore-scripts", *quiet, folder=folder)

    return cached("npm", own("package.json"), install) / "node_modules"


def wheels() -> list[Path]:
    def download(folder: Path) -> None:
        options = "--no-deps", "--only-binary", ":all:", *_WHEELS_FOR
        pins = HERE / "requirements.txt"
        run(sys.executable, "-m", "pip", "download", *options, "-r", pins, folder=folder)

    return sorted(cached("wheels", own("requirements.txt"), download).glob("*.whl"))
