// Starts the site: takes any update that is waiting, and then shows the page.

import { sharedEngine } from "./engine.js";
import { keepForOffline, takeUpdate } from "./offline.js";

/** In milliseconds. Until then, or until the first throw, the network is left to what the first game needs. */
const FETCH_THE_REST_AFTER = 5000;

takeUpdate().then(async (isNew) => {
  if (isNew) return location.reload();
  // The engine is the largest file, so it sets out before the page's own.
  sharedEngine.start();
  await import("./main.js");
  await sharedEngine.untilIdle();
  setTimeout(keepForOffline, FETCH_THE_REST_AFTER);
});
