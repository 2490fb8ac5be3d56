import type { builtInExports } from "../../built-in-exports.ts";

type StandIns = { [Module in keyof typeof builtInExports]: Record<(typeof builtInExports)[Module][number], unknown> };

interface Cookie {
  name: string;
  value: string;
}

/** Next.js 14 returns the value and later versions a promise of it; this serves as both. */
function awaitable<Value extends object>(value: Value): Promise<Value> {
  return new Proxy(Promise.resolve(value), {
    get(promise, name) {
      const owner = name in promise ? promise : value;
      const member: unknown = Reflect.get(owner, name);
      return typeof member === "function" ? member.bind(owner) : member;
    },
  });
}

function cookieStore(header: string) {
  const jar = new Map<string, Cookie>();
  for (const [, name, value] of header.matchAll(/([^=;\s]+)=([^;]*)/g)) {
    jar.set(name!, { name: name!, value: decodeURIComponent(value!) });
  }
  const nameOf = (cookie: string | Cookie) => (typeof cookie === "string" ? cookie : cookie.name);
  return {
    get: (cookie: string | Cookie) => jar.get(nameOf(cookie)),
    getAll: (name?: string) => [...jar.values()].filter((cookie) => name === undefined || cookie.name === name),
    has: (name: string) => jar.has(name),
    set: (cookie: string | Cookie, value = "") =>
      void jar.set(nameOf(cookie), typeof cookie === "string" ? { name: cookie, value } : cookie),
    delete: (cookie: string | Cookie) => void jar.delete(nameOf(cookie)),
    toString: () => [...jar.values()].map(({ name, value }) => `${name}=${encodeURIComponent(value)}`).join("; "),
    [Symbol.iterator]: () => jar.entries(),
  };
}

/** As in Next.js, a task that fails is logged and the response is not affected. */
function after(task: Promise<unknown> | (() => unknown)): void {
  Promise.resolve(task)
    .then((settled) => (typeof task === "function" ? task() : settled))
    .catch(console.error);
}

function nothing(): void {}

/** The parts of Next.js that throw outside its own server. */
export function nextStandIns(request: () => Request | undefined): StandIns {
  const headers = () => new Headers(request()?.headers);
  return {
    "next/headers": {
      headers: () => awaitable(headers()),
      cookies: () => awaitable(cookieStore(headers().get("cookie") ?? "")),
      draftMode: () => awaitable({ isEnabled: false, enable: nothing, disable: nothing }),
    },
    "next/server": { after, unstable_after: after, connection: async () => {} },
    "next/cache": {
      revalidatePath: nothing,
      revalidateTag: nothing,
      updateTag: nothing,
      refresh: nothing,
      cacheLife: nothing,
      cacheTag: nothing,
      unstable_cache: (compute: unknown) => compute,
      unstable_cacheLife: nothing,
      unstable_cacheTag: nothing,
      unstable_noStore: nothing,
    },
  };
}
