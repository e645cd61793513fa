// Keeps up with a game on the server, across lost connections and restarts.

import { sleep } from "./dom.js";
import { askGame, Denied } from "./server.js";

const RETRY_AFTER = 1000;
/** The server answers sooner than this even if there is no news, so a longer silence is a dead connection. */
const LONGEST_SILENCE = 30_000;
/** Taps are heeded again after so long. If the action did arrive, the same one again is stale. */
const LONGEST_ACTION = 15_000;
const [STALE, BUSY] = [409, 429];

export class Line {
  /** @param {Address} address @param {(view: View) => void} take Gets each view that is new, in order. */
  constructor(address, take) {
    this.address = address;
    this.take = take;
    /** @type {Seen | null} */
    this.seen = null;
  }

  /** An action's answer and the waiting request bring the same news, so the later is dropped. @param {View} view */
  receive(view) {
    const { stamp, since, length } = view;
    const seen = this.seen?.since === since ? this.seen : null;
    if (seen ? stamp <= seen.stamp : !view.board) return;
    this.seen = { stamp, since, length };
    this.take(
      seen
        ? { ...view, board: null, entries: view.entries.filter((entry) => entry.index >= seen.length) }
        : view,
    );
  }

  /** Until it is told to leave, or is turned away. @param {AbortSignal} leaving @param {(isOnline: boolean) => void} tell */
  async listen(leaving, tell) {
    let isOnline = true;
    while (!leaving.aborted) {
      const request = new AbortController();
      const abort = () => request.abort();
      const timer = setTimeout(abort, LONGEST_SILENCE);
      leaving.addEventListener("abort", abort);
      try {
        // After a break it asks for an answer at once, to know that it is back.
        const seen = isOnline ? this.seen : this.seen && { ...this.seen, stamp: 0 };
        this.receive(await askGame(this.address, { ask: "view", seen }, request.signal));
        isOnline = true;
      } catch (error) {
        if (error instanceof Denied && error.cause !== BUSY) throw error;
        isOnline = false;
      } finally {
        clearTimeout(timer);
        leaving.removeEventListener("abort", abort);
      }
      tell(isOnline);
      if (!isOnline) await sleep(RETRY_AFTER);
    }
  }

  /** @param {Action} action @param {number} stamp That of the view which was acted on. @param {boolean} tutor
   * @returns {Promise<Warning | null>} */
  async act(action, stamp, tutor) {
    try {
      /** @type {{ view: View, warning: Warning | null }} */
      const { view, warning } = await askGame(
        this.address,
        { ask: "act", action, stamp, tutor, seen: this.seen },
        AbortSignal.timeout(LONGEST_ACTION),
      );
      this.receive(view);
      return warning;
    } catch (error) {
      // The news that made it stale is on its way.
      if (error instanceof Denied && error.cause === STALE) return null;
      throw error;
    }
  }
}
