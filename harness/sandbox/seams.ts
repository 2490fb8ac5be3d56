import { registerHooks } from "node:module";
import type { Adapter, Observer, Seam } from "../adapter.ts";
import { observer } from "./observer.ts";
import { running } from "./probe.ts";

const hook = "route-canary.seam";

interface Installed {
  adapter: string;
  seam: Seam;
  matched: boolean;
  found: Set<string>;
}

const installed: Installed[] = [];

/** The functions, classes and variables that a module declares at its top level. */
function declarations(source: string): Set<string | undefined> {
  const pattern = /\n(?:export )?(?:(?:async )?function\*? ([\w$]+)\(|(?:var|let) ([\w$]+) = |class ([\w$]+))/g;
  return new Set(Array.from(`\n${source}`.matchAll(pattern), ([, fn, variable, type]) => fn ?? variable ?? type));
}

/** Tells what a module calls a binding inside itself: the name that it declares, or the one that a minifier gave it. */
function localNames(source: string): (name: string) => string | undefined {
  const declared = declarations(source);
  const list = source.lastIndexOf("export{");
  const minified = list < 0 ? "" : source.slice(list);
  return (name) => (declared.has(name) ? name : new RegExp(`[{,]([\\w$]+) as ${name}[,}]`).exec(minified)?.[1]);
}

/** Code that rebinds a declaration from inside its module, so that the module's own callers get the replacement too. */
const rebind = (index: number, name: string, local: string, url: string): string =>
  `\n;{ const was = ${local}; ${local} = globalThis[Symbol.for("${hook}")](${index}, "${name}", was, ${JSON.stringify(url)});` +
  ` if (typeof exports === "object" && exports.${name} === was && was !== ${local}) exports.${name} = ${local}; }`;

/** Hooks module loading. Call it before any of the user's code. */
export function hookSeams(): void {
  Object.defineProperty(globalThis, Symbol.for(hook), {
    value: (index: number, name: string, original: never, url: string) =>
      installed[index]?.seam.bindings[name]?.(original, url) ?? original,
  });
  registerHooks({
    load(url, context, nextLoad) {
      const loaded = nextLoad(url, context);
      let source: string | undefined;
      for (const [index, each] of installed.entries()) {
        if (!each.seam.file.test(url)) continue;
        each.matched = true;
        source ??= typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
        const localName = localNames(source);
        for (const name of Object.keys(each.seam.bindings)) {
          const local = localName(name);
          if (!local) continue;
          each.found.add(name);
          source += rebind(index, name, local, url);
        }
      }
      return source === undefined ? loaded : { ...loaded, source };
    },
  });
}

export function installSeams(adapters: Adapter[]): void {
  for (const { name, seams } of adapters) {
    const watch: Observer["watch"] = (tool) => {
      if (tool.held) running.probe.framework = name;
      observer.watch(tool);
    };
    for (const seam of seams?.({ ...observer, watch }) ?? [])
      installed.push({ adapter: name, seam, matched: false, found: new Set() });
  }
}

/** Says which framework has loaded without the internals that its adapter leans on, if any has. */
export function movedSeam(): string | undefined {
  for (const { adapter, seam, matched, found } of installed) {
    const missing = matched ? seam.required?.find((name) => !found.has(name)) : undefined;
    if (missing) {
      return (
        `route-canary cannot watch this version of ${adapter}: it no longer finds \`${missing}\` in it. ` +
        "This says nothing about the app. Upgrade route-canary, or pin the framework to a tested version."
      );
    }
  }
  return undefined;
}
