// Lua's C API as the module exports it. wasmoon's own layer above this lets scripts reach JavaScript.

type Call<Count extends number, Arguments extends number[] = []> = Arguments["length"] extends Count
  ? (...values: Arguments) => number
  : Call<Count, [...Arguments, number]>;
type Calls<Count extends number, Names extends string> = Record<Names, Call<Count>>;

export type Raw = Calls<
  1,
  | "malloc"
  | "free"
  | `lua_${"close" | "newthread" | "gettop" | "pushnil" | "error" | "isyieldable" | "gethookcount"}`
> &
  Calls<1, `luaopen_${"base" | "coroutine" | "table" | "string" | "utf8" | "math"}`> &
  Calls<
    2,
    | "realloc"
    | "luaL_ref"
    | `lua_${"newstate" | "settop" | "pushvalue" | "checkstack" | "type" | "isinteger" | "toboolean"}`
  > &
  Calls<2, `lua_${"tothread" | "topointer" | "pushnumber" | "pushboolean" | "rawset" | "next"}`> &
  Calls<
    3,
    | "luaL_unref"
    | `lua_${"tonumberx" | "tolstring" | "pushlstring" | "pushcclosure" | "createtable" | "getstack" | "getinfo"}`
  > &
  Calls<4, `lua_${"sethook" | "yieldk" | "resume"}`> &
  Calls<5, "luaL_loadbufferx"> &
  Calls<6, "lua_pcallk"> & {
    lua_tointegerx(L: number, index: number, isNumber: number): bigint;
    lua_pushinteger(L: number, value: bigint): void;
    lua_rawgeti(L: number, index: number, key: bigint): number;
    lua_rawseti(L: number, index: number, key: bigint): void;
    addFunction(callback: (...values: number[]) => unknown, takes: number, gives: 0 | 1): number;
    /** Replaced whenever the memory grows. */
    HEAPU8: Uint8Array;
    HEAP32: Int32Array;
  };

export const types = { nil: 0, boolean: 1, number: 3, string: 4, table: 5, function: 6, thread: 8 } as const;
export const statuses = { ok: 0, yielded: 1, syntax: 3, memory: 4 } as const;
export const registry = -1_001_000;
export const firstUpvalue: number = registry - 1;
export const countMask = 8;
