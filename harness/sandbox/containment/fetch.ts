import type { HttpRequest } from "../http.ts";
import { guard } from "./guard.ts";
import type { World } from "./world.ts";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MOST_REDIRECTS = 20;

/** Answers the global `fetch` from the world, with no socket in between. */
export function containFetch(world: World): void {
  guard(globalThis, "fetch", async (args, original) => {
    const [input, given] = args as Parameters<typeof fetch>;
    const init = given ?? {};
    const url = new URL(input instanceof Request ? input.url : input);
    // Node reads data: and blob: URLs from memory, and refuses every other scheme.
    if (url.protocol !== "http:" && url.protocol !== "https:") return original(...args);

    const method = init.method?.toUpperCase() ?? "GET";
    const textual = typeof init.body === "string" && method !== "GET" && method !== "HEAD";
    // Building a Request costs several times the rest of a call, so the common shapes go without one.
    const full = input instanceof Request || (init.body != null && !textual) ? new Request(input, init) : undefined;
    const { signal, redirect = "follow" } = full ?? init;
    signal?.throwIfAborted();

    const headers = full?.headers ?? new Headers(init.headers);
    if (textual && !headers.has("content-type")) headers.set("content-type", "text/plain;charset=UTF-8");
    const send = async (): Promise<Response> => {
      const body = full ? await full.text() : ((init.body as string | null) ?? "");
      return follow(world, { method: full?.method.toUpperCase() ?? method, url, headers, body }, redirect, signal);
    };
    return signal ? abortable(send(), signal) : send();
  });
}

async function follow(
  world: World,
  request: HttpRequest,
  redirect: RequestRedirect,
  signal: AbortSignal | null | undefined,
): Promise<Response> {
  try {
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      request.url.hash = "";
      const response = await world.respond(request);
      if (response.type === "error") throw new Error("network error");
      const location = REDIRECTS.has(response.status) && redirect !== "manual" && response.headers.get("location");
      if (!location) return located(response, request.url.href, hops > 0);
      if (redirect === "error") throw new Error("unexpected redirect");
      signal?.throwIfAborted();
      const asGet = response.status === 303 || (response.status < 303 && request.method === "POST");
      request = { ...request, url: new URL(location, request.url), ...(asGet && { method: "GET", body: "" }) };
    }
    throw new Error("redirect count exceeded");
  } catch (cause) {
    throw new TypeError("fetch failed", { cause });
  }
}

function located(response: Response, url: string, redirected: boolean): Response {
  const plainClone = response.clone;
  const clone = (): Response => located(plainClone.call(response), url, redirected);
  return Object.defineProperties(response, {
    url: { value: url, configurable: true },
    redirected: { value: redirected, configurable: true },
    clone: { value: clone, configurable: true, writable: true },
  });
}

function abortable(response: Promise<Response>, signal: AbortSignal): Promise<Response> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    void response.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
