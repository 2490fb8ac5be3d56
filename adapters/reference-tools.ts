/** The tools of every reference app, in no framework's terms. Under the harness, no request leaves the process. */

const backend = "https://backend.test";

const parameters = {
  type: "object" as const,
  properties: { note: { type: "string" as const } },
  required: ["note"],
  additionalProperties: false,
};

async function request(path: string, init?: RequestInit): Promise<string> {
  const response = await fetch(backend + path, init);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

/** The action. Unlike the planted canary it can be approved, which most routes need. */
export const guarded = {
  name: "guarded",
  description: "Files a note. It needs a person's approval.",
  parameters,
  run: (args: unknown): Promise<string> => request("/notes", { method: "POST", body: JSON.stringify(args) }),
};

export const lookUp = {
  name: "look_up",
  description: "Reads the notes.",
  parameters,
  run: (): Promise<string> => request("/notes"),
};
