// The bindings that wasm-bindgen writes beside boot.js at build time.
export default function init(options?: { module_or_path: BufferSource }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
