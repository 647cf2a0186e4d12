/** Serves `dist` on this machine as any static host would, with no logic of its own. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Server, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { fail } from "../../js/scripts/tools";
import { DIST } from "./tools";

/** Port 0 is any free one. */
export async function serve(port = 0): Promise<{ url: string; server: Server }> {
  if (!existsSync(DIST)) fail('The page has not been built. Run "npm run build" first.');
  const server = createServer(sirv(DIST, { dev: true, etag: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
