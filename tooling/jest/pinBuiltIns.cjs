const { runInContext } = require('node:vm');

// Not Date, nor anything else that a test may replace.
const BUILT_INS = `Array, ArrayBuffer, BigInt, Boolean, Error, Float64Array, Function, Int32Array,
  JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, Uint8Array,
  Uint16Array, Uint32Array, WeakMap, WeakSet, isFinite, isNaN, parseFloat, parseInt, process`;

/** In Jest's sandbox, each use of a global is a call into Node. A constant is read at once. */
module.exports = function pinBuiltIns(context) {
  runInContext(`const { ${BUILT_INS} } = globalThis;`, context);
};
