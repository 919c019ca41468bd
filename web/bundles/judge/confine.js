// Takes from a worker all that reaches beyond it: the network, storage, other workers and the page.
//
// Names are allowed rather than forbidden, so that a browser's next feature is gone too. Nothing brings
// one back: the page's policy forbids eval here, and the build leaves no import() in the bundle.

const allowed = new Set(
  `globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt
  Object Function Array Boolean Number BigInt String Symbol Date RegExp Math JSON Reflect Proxy Promise
  Map Set WeakMap WeakSet Error RangeError ReferenceError SyntaxError TypeError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array
  WebAssembly TextDecoder TextEncoder console crypto performance`.split(/\s+/),
);

export function confine() {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (allowed.has(name) || Reflect.deleteProperty(scope, name)) continue;
      // Only a constant may stay. Anything else would be a hole, so no program runs.
      if (typeof Reflect.get(globalThis, name) !== "number") throw new Error(`cannot remove ${name}`);
    }
  }
}
