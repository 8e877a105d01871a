// Serves the built site until it is stopped.
import { defaultPort, serve } from "./lib/static-server.js";

const site = await serve({ port: defaultPort });
console.log(`Zapwise is running at ${site.url}`);
