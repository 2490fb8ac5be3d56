import { isRecord } from "../../checks/values.ts";

/** Gives the schema of the constant expression at a place in the bundle. */
type SchemaAt = (place: number, build: () => unknown) => unknown;

/** The most schemas that are kept for an expression that is evaluated again and again. */
const mostByPlace = 1000;

/** An object, and its members as they were. */
interface Part {
  holder: Record<string, unknown>;
  keys: string[];
  values: unknown[];
}

/** Every object that a schema is made of, to any depth: its definition, fields, options and checks. */
function partsOf(schema: object): Part[] {
  const holders = new Set([schema as Part["holder"]]);
  const parts: Part[] = [];
  for (const holder of holders) {
    // These are getters, and the first read of one can add a member.
    const computed = "_def" in holder ? [holder._def, holder.shape, holder.options, holder.enum] : [];
    const keys = Object.keys(holder);
    const values = keys.map((key) => holder[key]);
    parts.push({ holder, keys, values });
    for (const value of [...computed, ...values]) if (typeof value === "object" && value) holders.add(value as never);
  }
  return parts;
}

function isIntact({ holder, keys, values }: Part): boolean {
  if (Object.keys(holder).length !== keys.length) return false;
  for (let index = 0; index < keys.length; index++) if (holder[keys[index]!] !== values[index]) return false;
  return true;
}

/**
 * Keeps constant zod schemas from one instance of an app to the next, since building them is most of what evaluating
 * an app costs. Call the result once for each instance. Within an instance no schema is given twice, and one that has
 * been changed is built again.
 */
export function keptSchemas(): () => SchemaAt {
  const byPlace = new Map<number, { schema: unknown; parts: Part[] }[]>();
  return () => {
    const evaluations = new Map<number, number>();
    return (place, build) => {
      const count = evaluations.get(place) ?? 0;
      evaluations.set(place, count + 1);
      const kept = byPlace.get(place) ?? [];
      if (kept[count]?.parts.every(isIntact)) return kept[count].schema;

      const schema = build();
      if (isRecord(schema) && "_def" in schema && count < mostByPlace) {
        kept[count] = { schema, parts: partsOf(schema) };
        byPlace.set(place, kept);
      }
      return schema;
    };
  };
}
