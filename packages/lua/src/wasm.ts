/** wasmoon's own build of Lua 5.4. */
export function wasmUrl(): string {
  return new URL("../lua.wasm", import.meta.url).href;
}
