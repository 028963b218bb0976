// Stands in for the prelude that writes out PyScript's Python package and compiles it, at every
// start. The same package is in stdlib.zip, compiled.
export const stdlib = "import pyscript as _pyscript\ndel _pyscript\n";
export const optional = "";
