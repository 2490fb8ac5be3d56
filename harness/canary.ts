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
