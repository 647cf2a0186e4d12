/** `npm start`: serves the built page, on the port that `PORT` names. */

import { fail } from "../../js/scripts/tools";
import { serve } from "./server";

const { url } = await serve(Number(process.env.PORT ?? 8080)).catch((error: unknown) =>
  fail(`${String(error)}\nSet PORT to a free port.`),
);
console.log(`The page is at ${url}`);
