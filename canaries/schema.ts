import { z } from "zod";

/** The canary's parameters, for the frameworks that take no plain JSON Schema. */
export const shape = { note: z.string() };

export interface Note {
  note: string;
}

type Converter = (options: { target: string }) => Record<string, unknown>;

/** The same as a Standard Schema, so that its type does not tie the app to this package's version of zod. */
export const standardSchema: {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (value: unknown) => Checked | Promise<Checked>;
    readonly jsonSchema: { input: Converter; output: Converter };
    readonly types?: { input: Note; output: Note } | undefined;
  };
} = z.object(shape);

type Checked = { value: Note; issues?: undefined } | { issues: readonly { message: string }[] };
