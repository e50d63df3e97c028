// Runs one Python script under Pyodide: node pyodide.mjs RUNTIME SCRIPT FOLDER [PACKAGE…]
// The script finds FOLDER at /host.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, folder, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// Bytecode is smaller without column numbers, and the page has no source to point into.
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONNODEBUGRANGES: "1" } });
await pyodide.loadPackage(packages, { messageCallback() {} });
pyodide.mountNodeFS("/host", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
