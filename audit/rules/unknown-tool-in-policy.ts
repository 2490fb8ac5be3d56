import { canaryTool } from "../../harness/canary.ts";
import type { Check, Hit } from "./rule.ts";

/** A policy may be shared between agents, so a key counts as known if any tool has that name. */
export const unknownToolInPolicy: Check = ({ agents, holdings }) => {
  const names = new Set([canaryTool.name, ...holdings.map(({ name }) => name)]);
  const sharedWithOpen = new Set(
    agents.flatMap(({ open, policyKeys }) => (open ? [...(policyKeys?.values() ?? [])] : [])),
  );
  return agents.flatMap(({ policyKeys = [], open, builtIn, tools }) =>
    [...policyKeys].flatMap(([key, site]): Hit[] => {
      const held = tools.map(({ name }) => name);
      if (open || sharedWithOpen.has(site) || names.has(key) || builtIn?.includes(key)) return [];
      const hint = held.length > 0 ? ` This agent has ${held.slice(0, 12).join(", ")}` : "";
      return [
        {
          rule: "unknown-tool-in-policy",
          site,
          message: `No tool is named ${key}, so this entry gates nothing.${hint}`,
        },
      ];
    }),
  );
};
