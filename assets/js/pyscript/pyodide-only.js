// Stands in for PyScript's list of interpreters. MicroPython would load every plugin for itself,
// since pyscript.toml speaks only for Pyodide.
export default new Map([["py", "pyodide"]]);
