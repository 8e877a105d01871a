// The bindings that wasm-bindgen writes beside boot.js at build time.
export default function init(): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
