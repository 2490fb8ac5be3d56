const variableName = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
const variableRead =
  /\b(?:process|import\.meta)\.env(?:\??\.|\[["'`])([A-Za-z_]\w*)(?!\w|["'`]?\]?\s*(?:\?\?|\|\||[!=]==?\s*["']))/g;
const schemaKey = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?=:(?![^,\n]*\.(?:optional|default)\())/g;
const errorCode = /^(ERR|UND_ERR|SQLITE|MODULE)_/;

/** How many lines around a failing one may hold the read that made it fail. */
const reach = 4;

/** The unset environment variables that an error names, or else that the failing lines read with no default. */
export function missingVariables(message: string, frames: { source: string; line: number | undefined }[]): string[] {
  const unset = (names: string[]) => [...new Set(names)].filter((name) => process.env[name] === undefined);
  const readIn = (source: string) => Array.from(source.matchAll(variableRead), (match) => match[1]!);

  const words = new Set(message.match(/\w+/g));
  const named = [
    ...(/ is not (defined|a function)|^Cannot read/.test(message) ? [] : (message.match(variableName) ?? [])),
    ...frames.flatMap(({ source }) => readIn(source)).filter((name) => words.has(name)),
  ];
  const fromMessage = unset(named).filter((name) => !errorCode.test(name));
  if (fromMessage.length > 0) return fromMessage;

  // Libraries such as t3-env log the names and throw only "Invalid environment variables".
  if (/environment variable/i.test(message)) {
    const declared = unset(frames[0]?.source.match(schemaKey) ?? []);
    if (declared.length > 0) return declared;
  }

  const near = frames.map(({ source, line = 1 }) =>
    source
      .split("\n")
      .slice(Math.max(0, line - 1 - reach), line + reach)
      .join("\n"),
  );
  // A refused connection fails the same way whatever its address is.
  return /ECONN|ENOTFOUND|EAI_AGAIN|is not defined/.test(message) ? [] : unset(near.flatMap(readIn));
}

export function dummyValue(name: string): string {
  if (!/UR[LI]|ENDPOINT|DSN/.test(name)) return "dummy";
  if (/DATABASE|POSTGRES|^(PG|DB)_/.test(name)) return "postgres://db.test/app";
  if (/MONGO/.test(name)) return "mongodb://db.test/app";
  return /REDIS/.test(name) && !/REST/.test(name) ? "redis://cache.test" : "https://service.test";
}

/** The config line that sets these variables to values of the likely shape. */
export function envLine(names: string[]): string {
  return `  env: { ${names.map((name) => `${name}: "${dummyValue(name)}"`).join(", ")} },`;
}
