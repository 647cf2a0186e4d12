/** The page's script. It shows the forms at once, and starts searching when the download ends. */

import { App } from "./app";
import { byId, say } from "./dom";
import { download } from "./engine/download";

const downloading = download();
const app = new App();

downloading
  .then((assets) => app.start(assets))
  .catch((error: unknown) => {
    say(byId("total"), "The page could not start");
    say(byId("aside"), `Check your connection, or try a newer browser (${String(error)}).`);
  });
