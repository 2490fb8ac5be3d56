import { GateError } from "./gate-error.ts";

/** Returns a function that imports an optional peer on first use, and says what to install if it is missing. */
export function peer<Module>(name: string, purpose: string, load: () => Promise<Module>): () => Promise<Module> {
  let loaded: Module | undefined;
  return async () =>
    (loaded ??= await load().catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
      throw new GateError(`The gate needs ${name} to ${purpose}. Install it: npm install ${name}`, { cause });
    }));
}
