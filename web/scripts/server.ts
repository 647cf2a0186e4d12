/** How is `dist` served on this machine? As by any static host, with no logic of its own. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Server, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import sirv from "sirv";
import { WEB, fail } from "./tools";

/** Port 0 is any free one. */
export async function serve(port = 0): Promise<{ url: string; server: Server }> {
  const dist = path.join(WEB, "dist");
  if (!existsSync(dist)) fail('The page has not been built. Run "npm run build" first.');
  const server = createServer(sirv(dist, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
