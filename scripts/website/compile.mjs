// node compile.mjs PYODIDE FOLDER OPTIMISE: puts a .pyc beside each .py, with Pyodide's own Python.
import { pathToFileURL } from "node:url";

const [pyodide, folder, optimise] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", folder);
python.runPython(`
import pathlib, py_compile
for path in sorted(pathlib.Path("/sources").rglob("*.py")):
    py_compile.compile(
        path, f"{path}c", str(path).removeprefix("/sources"), doraise=True, optimize=${optimise},
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
