import { nothing, stated, stringOf } from "../evaluation/value.ts";
import type { Module } from "../source/module.ts";
import type { Framework } from "./framework.ts";

/** The entry of `route-canary/gate`, where an app reaches it by a path or a workspace link. */
export const isOwnGate = ({ file, text }: Module): boolean =>
  /[\\/]gate[\\/]index\.[jt]s$/.test(file) && text.includes("createGate") && text.includes("GateError");

export const runtimeGate: Framework = {
  packages: /^route-canary\/gate$/,

  // The gate object is often passed in as a parameter, and its methods' names are its own.
  call({ app, callee, name, args, site }) {
    if (name === "defineConfig" && callee.package === "route-canary") return args[0];
    if (name !== "aiTool" && name !== "langChainTool") return undefined;
    const [value = nothing, policy = nothing] = name === "aiTool" ? args.slice(1) : args;
    for (const tool of app.toolsIn(value)) {
      if (name === "aiTool") tool.label ??= stringOf(args[0] ?? nothing);
      const readOnly = stringOf(stated(policy, "impact")) === "read-only";
      if (!readOnly) tool.inner = { kind: "asks", reason: "route-canary/gate sits inside it", site };
    }
    return value;
  },
};
