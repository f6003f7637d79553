"""Lints and type-checks the page: python -m scripts.website.lint [--write]"""

import json
import sys
import tempfile
from pathlib import Path

from fakeillusions.errors import UserError
from scripts.website import PAGE, parts

_WORKER = "worker.js", "worker.types.d.ts"


def _check_types(modules: Path, files: list[Path], library: str) -> None:
    """The packages lie in the cache, so the compiler's settings are written to point there."""
    options = {
        **dict.fromkeys(["checkJs", "noEmit", "strict", "skipLibCheck"], True),
        "target": "es2022",
        "module": "preserve",
        "lib": ["es2022", library],
        "typeRoots": [str(modules / "@types")],
        "types": ["emscripten"] if library == "dom" else [],
        "paths": {
            "pyodide": [str(modules / "pyodide" / "pyodide.d.ts")],
            "pyodide/ffi": [str(modules / "pyodide" / "ffi.d.ts")],
        },
    }
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "tsconfig.json")
        settings.write_text(json.dumps({"compilerOptions": options, "files": [*map(str, files)]}))
        parts.run(str(modules / ".bin" / "tsc"), "--project", settings, folder=PAGE)


def main() -> None:
    modules = parts.node_modules()
    sources = [*PAGE.glob("*.js"), *PAGE.glob("*.ts")]
    try:
        biome = str(modules / ".bin" / "biome")
        parts.run(biome, "check", "--error-on-warnings", *sys.argv[1:], folder=PAGE)
        _check_types(modules, [one for one in sources if one.name not in _WORKER], "dom")
        _check_types(modules, [PAGE / name for name in _WORKER], "webworker")
    except UserError as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    main()
