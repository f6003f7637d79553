# PyInstaller's recipe. It runs this file with its own names, such as Analysis, already defined.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))
from scripts import frozen, licences

analysis = Analysis(
    [str(ROOT / "fakeillusions" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=frozen.own_files(ROOT),
    hiddenimports=frozen.hidden_imports(collect_submodules),
    excludes=frozen.UNWANTED,
    module_collection_mode={"bidi": "py"},  # it is under the LGPL, so a player may replace it
)
datas = frozen.kept_data(analysis.datas)
binaries = [entry for entry in analysis.binaries if frozen.is_kept_binary(entry[0])]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="fakeillusions",
    # Windows 11 only minimises it, so the game also closes it as its own window opens.
    hide_console="hide-early" if sys.platform == "win32" else None,
    icon=str(ROOT / "store_page" / "art" / "icon.png") if sys.platform == "win32" else None,
)
folder = Path(COLLECT(program, binaries, datas, name="fakeillusions").name)
licences.gather(folder / "licences", [Path(source) for _, source, _ in binaries])
print(folder)
