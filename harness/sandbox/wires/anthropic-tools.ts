import type { JSONSchema7 } from "json-schema";
import { objectOf } from "./offer.ts";

const text: JSONSchema7 = { type: "string" };

const fileEditor = (...commands: string[]): JSONSchema7 => ({
  type: "object",
  properties: {
    command: { type: "string", enum: commands },
    path: text,
    file_text: text,
    old_str: text,
    new_str: text,
  },
  required: ["command", "path"],
});

const schemas: Record<string, JSONSchema7> = {
  bash: objectOf({ command: text }),
  text_editor: fileEditor("create", "str_replace", "view"),
  memory: fileEditor("create", "str_replace", "delete", "view"),
  computer: objectOf({ action: { type: "string", enum: ["type", "key", "screenshot"] }, text }),
};

/** The arguments of a tool that Anthropic defines and the app runs, from a type such as `bash_20250124`. */
export function builtInSchema(type: string): JSONSchema7 | undefined {
  return schemas[type.replace(/_\d{8}$/, "")];
}
