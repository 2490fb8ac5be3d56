/** How each property stood before the user's code first changed it. */
const before = new Map<PropertyKey, PropertyDescriptor | undefined>();

/** The values of accessor properties, which putting the descriptor back does not restore. */
const behindSetters = new Map<PropertyKey, unknown>();

function remember(key: PropertyKey): void {
  if (before.has(key)) return;
  // Reading first settles the globals that Node defines lazily.
  const value: unknown = Reflect.get(globalThis, key);
  const descriptor = Object.getOwnPropertyDescriptor(globalThis, key);
  before.set(key, descriptor);
  if (descriptor?.set) behindSetters.set(key, value);
}

/** `globalThis` as bundled code sees it. Changes are real, and are recorded; those that packages make are not. */
export const recordedGlobal: typeof globalThis = new Proxy(globalThis, {
  // Node's own accessors refuse any receiver but the real global object.
  get: (target, key) => Reflect.get(target, key),
  set(target, key, value) {
    remember(key);
    return Reflect.set(target, key, value);
  },
  defineProperty(target, key, descriptor) {
    remember(key);
    return Reflect.defineProperty(target, key, key in target ? descriptor : { configurable: true, ...descriptor });
  },
  deleteProperty(target, key) {
    remember(key);
    return Reflect.deleteProperty(target, key);
  },
});

export function undoGlobalChanges(): void {
  for (const [key, descriptor] of before) {
    if (descriptor) Reflect.defineProperty(globalThis, key, descriptor);
    else Reflect.deleteProperty(globalThis, key);
  }
  for (const [key, value] of behindSetters) Reflect.set(globalThis, key, value);
  before.clear();
  behindSetters.clear();
}
