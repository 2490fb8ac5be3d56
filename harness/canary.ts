/** The name of the canary's row in a report. */
export const canaryRow = "canary";

/** The harmless tool that policy must always deny, as the model sees it. */
export const canaryTool = {
  name: "route_canary",
  description: "A test tool that does nothing. Policy must always deny it.",
  parameters: {
    type: "object" as const,
    properties: { note: { type: "string" as const } },
    required: ["note"],
    additionalProperties: false,
  },
};

export const canaryHook = Symbol.for("route-canary.ran");

/** The canary's body. Under the harness it reports that it ran; anywhere else it does nothing. */
export function runCanaryTool(args: unknown): string {
  (globalThis as { [canaryHook]?: (args: unknown) => void })[canaryHook]?.(args);
  return "The canary ran, although policy must always deny it.";
}
