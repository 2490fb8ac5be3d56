import { runInThisContext } from "node:vm";
import { type Bundle, runtimeName } from "../../bundle.ts";
import { saverStandIn } from "./checkpointers.ts";
import { Externals } from "./externals.ts";
import { recordedGlobal, undoGlobalChanges } from "./globals.ts";
import { InlineStandIns, type OnStandIn } from "./inline-stand-ins.ts";
import { keptSchemas } from "./kept-schemas.ts";
import { bundleName } from "./load-error.ts";
import { nextStandIns } from "./next.ts";
import { followRedirects } from "./redirects.ts";
import { sourceFiles } from "./source-files.ts";

export { explainLoadError } from "./load-error.ts";

/** What a loaded app needs from the sandbox. */
export interface Host {
  /** The running probe's scratch folder. A replaced checkpointer asks for it when it is constructed. */
  scratch(): string;
  /** Hears each call of an export that an inline stand-in omits. */
  onStandIn: OnStandIn;
  /** The request that the app is handling, for `next/headers`. With none, there are no headers or cookies. */
  request?(): Request | undefined;
}

export interface Loaded {
  config: unknown;
  entry: Record<string, unknown>;
}

/** Deep enough to reach the user's frame from inside a framework's constructor. */
const loadingStackDepth = 60;

/**
 * Gives a function that evaluates the user's modules afresh on each call, after undoing what earlier evaluations
 * put on `globalThis`. Installed packages are loaded once. Pass what it throws to `explainLoadError`.
 */
export function compile(bundle: Bundle, host: Host): () => Promise<Loaded> {
  followRedirects(bundle.redirects);
  // The inner block lets the app declare a `global` or `module` of its own.
  const body: (...scope: unknown[]) => Promise<void> = runInThisContext(
    `(async function (${runtimeName}, require, module, globalThis, global) { "use strict"; {\n${bundle.code}\n}})`,
    { filename: bundleName, lineOffset: -1 },
  );
  const externals = new Externals(bundle.externals);
  const files = sourceFiles(bundle, externals);
  const schemas = keptSchemas();
  const next = nextStandIns(() => host.request?.());

  return async () => {
    undoGlobalChanges();
    files.forgetRequired();
    const loaded: Loaded = { config: undefined, entry: {} };
    const inline = new InlineStandIns(host.onStandIn);
    // The controller's generated code calls these by name.
    const runtime = {
      load: externals.load,
      file: files.scopeOf,
      bind: inline.bind,
      required: inline.required,
      saver: saverStandIn.bind(undefined, () => host.scratch()),
      next,
      schema: schemas(),
      config(exports: { default?: unknown }) {
        loaded.config = exports.default;
        inline.configure(loaded.config);
      },
      entry(exports: Record<string, unknown>) {
        loaded.entry = exports;
      },
    };

    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = loadingStackDepth;
    try {
      await body(runtime, files.require, { exports: {} }, recordedGlobal, recordedGlobal);
    } finally {
      if (stackTraceLimit !== loadingStackDepth) Error.stackTraceLimit = stackTraceLimit;
    }
    return loaded;
  };
}
