const limit = 5000;

/** Sets a key, and forgets the one set longest ago when the map is full. */
export function remember<T>(map: Map<string, T>, key: string, value: T): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > limit) map.delete(map.keys().next().value!);
}
