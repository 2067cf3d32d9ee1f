// Chromium's own process takes up to a second over a very long address, and until then answers no read of storage.
import { startWith } from "../core/engine.js";
import { LONG_TEXT } from "../core/settings.js";

/** A question that waits in the same queue as such a read, but without pausing the page. Any answer will do. */
const askBrowser = async () => navigator.permissions.query({ name: "persistent-storage" });

/** Holds `init` back, and with it every figure, until storage can be read at once. */
export function outwaitLongAddress() {
  if (location.hash.length > LONG_TEXT) startWith(askBrowser().catch(() => {}));
}
