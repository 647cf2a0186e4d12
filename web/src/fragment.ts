/** Writes a search into the address's fragment, which a browser sends to no server, and reads it. */

/** The values of a form's controls by name, as text. A switch is "1" or "0". */
export type Changes = Record<string, string>;

export interface Address {
  job: string;
  tiles: string;
  /** What the chosen result shows. */
  chosen: string;
  changes: Changes;
}

/** Chat programs cut punctuation off the end of a link, and read `*` and `_` as emphasis. */
function escaped(text: string): string {
  const code = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text.toWellFormed()).replace(/[-_.!~*'()]/g, code);
}

/** Such as `#rack?rack=AEINRS%3F&exact=1&tiles=french`. */
export function fragmentOf({ job, tiles, chosen, changes }: Address): string {
  const values = Object.entries({ ...changes, ...(tiles && { tiles }), ...(chosen && { chosen }) });
  const pairs = values.map(([name, value]) => (value ? `${name}=${escaped(value)}` : name));
  return `#${job}?${pairs.join("&")}`;
}

export function addressOf(fragment: string): Address {
  const [job = ""] = fragment.slice(1).split("?", 1);
  const values = Object.fromEntries(new URLSearchParams(fragment.slice(1 + job.length)));
  const { tiles = "", chosen = "", ...changes } = values;
  return { job, tiles, chosen, changes };
}
