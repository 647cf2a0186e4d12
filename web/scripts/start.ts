/** `npm start`: serves the built page, on the port that `PORT` names. */

import { serve } from "./server";
import { fail } from "./tools";

const { url } = await serve(Number(process.env.PORT ?? 8080)).catch((error: unknown) =>
  fail(`${String(error)}\nSet PORT to a free port.`),
);
console.log(`The page is at ${url}`);
