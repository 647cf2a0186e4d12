/** Reads the engine's JSON, in which counts and terms can be too large for a `number`. */

const LONG_NUMBER = /(?:^|[:,[])\d{16}/;
const STRING_OR_LONG_INTEGER = /"(?:\\.|[^"\\])*"|(?<![\d.e-])\d{16,}(?![\d.e])/g;

/** As `JSON.parse`, but an integer that a `number` would round becomes a `bigint`. */
export function parse(json: string): unknown {
  if (!LONG_NUMBER.test(json)) return JSON.parse(json);
  const isExact = (token: string) => token.startsWith('"') || Number.isSafeInteger(Number(token));
  const marked = json.replace(STRING_OR_LONG_INTEGER, (token) =>
    isExact(token) ? token : `{"bigint":"${token}"}`,
  );
  return JSON.parse(marked, (_, value: { bigint?: string } | null) =>
    value?.bigint ? BigInt(value.bigint) : value,
  );
}

/** As `JSON.stringify`, but a `bigint` becomes its digits, which any option takes as a number. */
export function stringify(value: object): string {
  if (!Object.values(value).some((item) => typeof item === "bigint")) return JSON.stringify(value);
  return JSON.stringify(value, (_, item: unknown) =>
    typeof item === "bigint" ? String(item) : item,
  );
}
