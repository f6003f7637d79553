"""Fonts for the letters that the game's own typeface lacks. A page fetches one when it needs it."""

import io
import json
from pathlib import Path

from fontTools.ttLib import TTFont

from scripts.website import Files, files_in, parts

# The best first, by their places among the npm packages.
SOURCES = {
    "arabic.ttf": "@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal.woff",
    "devanagari.ttf": (
        "@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff"
    ),
    "others.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
    "chinese.ttf": "@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-400-normal.woff",
}


def _make(folder: Path) -> None:
    for name, source in SOURCES.items():
        font = TTFont(parts.node_modules() / source, recalcTimestamp=False)
        font.flavor = None  # HarfBuzz does not read WOFF
        font.save(folder / name)


def files() -> Files:
    return files_in(parts.cached("fonts", parts.own("package.json", "fonts.py"), _make))


def letters() -> bytes:
    """For `WebFonts`, which must know a font's letters before it has the font."""
    made = files()
    maps = {name: TTFont(io.BytesIO(made[name])).getBestCmap() for name in SOURCES}
    listed = {name: "".join(map(chr, sorted(codes))) for name, codes in maps.items()}
    return json.dumps(listed, ensure_ascii=False).encode()
