// Stands in for the source of PyScript's Python package, which the page would write out and
// compile at every start. The same package is in stdlib.zip, compiled.
export default {};
