/** The page's script. It shows the forms at once, and starts searching when the download ends. */

import { App } from "./app";
import { byId, say } from "./dom";

function cannotStart(why: string): void {
  say(byId("total"), "The page could not start");
  say(byId("aside"), why);
}

async function start(): Promise<void> {
  await new App().start();
  // Without HTTPS or in a private window there is none, and the page then needs a network.
  if ("serviceWorker" in navigator) {
    await navigator.serviceWorker.register("service.js").catch(() => undefined);
  }
}

if (location.protocol === "file:") {
  cannotStart(
    "It was opened as a file, and browsers let no such page read the files beside it. " +
      "Put its folder on any web server, and open it from there.",
  );
} else {
  start().catch((error: unknown) => {
    cannotStart(`Check your connection, or try a newer browser (${String(error)}).`);
  });
}
