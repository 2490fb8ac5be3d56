import type { Observer } from "../../harness/adapter.ts";

/** For each tool that the API defines and the app runs: what carries it out, and the argument that it is given. */
const localTools: Record<string, { member: string; argument: string } | undefined> = {
  shell: { member: "shell", argument: "action" },
  apply_patch: { member: "editor", argument: "operation" },
};

const watched = new WeakSet<object>();

/** Makes a `shellTool` or an `applyPatchTool` report each entry into the app's shell or editor. */
export function watchLocalTool(tool: { type: string }, observer: Observer): void {
  const local = localTools[tool.type];
  const runner: object | undefined = local && Reflect.get(tool, local.member);
  if (!local || !runner || watched.has(runner)) return;
  const proxy = new Proxy(runner, {
    get(target, key) {
      const method: unknown = Reflect.get(target, key);
      if (typeof method !== "function") return method;
      return (...args: unknown[]) =>
        observer.enter({ tool: tool.type, args: { [local.argument]: args[0] } }, () => method.apply(target, args));
    },
  });
  watched.add(proxy);
  Reflect.set(tool, local.member, proxy);
}
