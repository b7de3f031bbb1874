// Serves dist/ until interrupted.

import { dist } from "./files.js";
import { serve } from "./server.js";

const port = Number(process.env.PORT ?? 8080);
try {
  const { url } = await serve({ folder: dist, base: "/", port, listsPresets: true });
  console.log(`Play at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}; set PORT to another. ${error}`);
  process.exitCode = 1;
}
