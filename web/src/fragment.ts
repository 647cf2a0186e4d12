/** How is a search kept in the address? In its fragment, which a browser sends to no server. */

export interface Address {
  job: string;
  tiles: string;
  /** The form's values. */
  changes: URLSearchParams;
}

/** Such as `#rack?rack=AEINRS%3F&exact=1&tiles=french`. */
export function fragmentOf({ job, tiles, changes }: Address): string {
  const all = new URLSearchParams(changes);
  if (tiles) all.set("tiles", tiles);
  return `#${job}?${all.toString()}`;
}

export function addressOf(fragment: string): Address {
  const [job = ""] = fragment.slice(1).split("?", 1);
  const changes = new URLSearchParams(fragment.slice(1 + job.length));
  return { job, tiles: changes.get("tiles") ?? "", changes };
}
