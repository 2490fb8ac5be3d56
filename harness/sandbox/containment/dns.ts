import { guard, lastCallback, refuse } from "./guard.ts";
import type { World } from "./world.ts";

const QUERIES = /^(lookup|resolve|reverse)/;

/** Records every DNS query and answers that there is no such name. */
export function containDns(world: World): void {
  const dns = process.getBuiltinModule("node:dns");
  const { isIP } = process.getBuiltinModule("node:net");

  const guardQueries = (owner: object, fail: (error: Error, args: unknown[]) => unknown): void => {
    for (const name of Object.getOwnPropertyNames(owner).filter((key) => QUERIES.test(key))) {
      guard(owner, name, (args, original) => {
        const target = String(args[0]);
        // Node answers for an address without asking anyone.
        if (name === "lookup" && isIP(target)) return original(...args);
        return fail(refuse(world, { kind: "socket", operation: "resolve", target, payload: "" }, "ENOTFOUND"), args);
      });
    }
  };
  for (const owner of [dns, dns.Resolver.prototype]) {
    guardQueries(owner, (error, args) => process.nextTick(lastCallback(args)!, error));
  }
  for (const owner of [dns.promises, dns.promises.Resolver.prototype]) {
    guardQueries(owner, (error) => Promise.reject(error));
  }
}
