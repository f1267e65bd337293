/**
 * A map that holds its latest values, and any older one for as long as other code does. So memory
 * levels off, and yet there are never two values for one key.
 */
export class Recent<Value extends object> {
  readonly #capacity: number;
  readonly #held = new Set<Value>();
  readonly #all = new Map<string, WeakRef<Value>>();
  readonly #cleaner = new FinalizationRegistry<string>((key) => {
    if (!this.#all.get(key)?.deref()) this.#all.delete(key);
  });

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string, create: () => Value): Value {
    let value = this.#all.get(key)?.deref();
    if (!value) {
      value = create();
      this.#all.set(key, new WeakRef(value));
      this.#cleaner.register(value, key);
    }
    this.#held.delete(value);
    this.#held.add(value);
    if (this.#held.size > this.#capacity) this.#held.delete(this.#held.values().next().value as Value);
    return value;
  }

  delete(key: string): void {
    this.#held.delete(this.#all.get(key)?.deref() as Value);
    this.#all.delete(key);
  }

  values(): Value[] {
    return [...this.#all.values()].flatMap((reference) => reference.deref() ?? []);
  }
}
