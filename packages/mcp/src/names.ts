/** A name that `tool()` and every client take, as near to `wanted` as `isTaken` allows. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  const valid = wanted.replace(/[^\w-]+/g, "_").replace(/^(?![a-z_])/i, "_");
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? "" : `_${number}`;
    const name = valid.slice(0, 64 - suffix.length) + suffix;
    if (!isTaken(name)) return name;
  }
}
