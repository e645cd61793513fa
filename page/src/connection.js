// Keeps up with a game on the server, across sleep, lost connections and restarts.

import { sleep } from "./dom.js";
import { BUSY, Denied, Offline, STALE } from "./failures.js";
import { askGame } from "./server.js";
import { isHidden, onSleepOrWake, untilShown } from "./waking.js";

/** From the start of one try to the start of the next. All these times are in milliseconds. */
const RETRY_EVERY = 400;
/** A connection may have died while the phone slept, so the first try is soon given up. Each later one gets longer. */
const FIRST_PATIENCE = 600;
const LAST_PATIENCE = 10_000;
/** The server answers sooner than this even if there is no news, so a longer silence is a dead connection. */
const LONGEST_SILENCE = 25_000;
/** Taps are heeded again after so long. If the action did arrive, the same one again is stale. */
const LONGEST_ACTION = 15_000;
/** A hidden tab holds no request open, and asks this often while it waits for its turn. */
const ASK_UNSEEN_EVERY = 3000;

/** Whether two views show the same point of a game. A notice, as of a download, makes no difference.
 * @param {View} one @param {View} other */
export function isSameMoment(one, other) {
  const essence = (/** @type {View} */ { length, now }) =>
    JSON.stringify([length, { ...now, notices: now.notices.error }]);
  return essence(one) === essence(other);
}

export class Connection {
  /**
   * @param {Address} address
   * @param {(view: View, isLate: boolean) => void} take Gets each view that is new, in order. A late one follows a break.
   */
  constructor(address, take) {
    this.address = address;
    this.take = take;
    /** @type {Seen | null} */
    this.seen = null;
    /** Whether news may have been missed. */
    this.isBehind = false;
    this.failures = 0;
    /** Whether a turn at this device waits on people at others. */
    this.awaitsOthers = false;
    this.listening = new AbortController();
    this.acting = new AbortController();
  }

  /** An action's answer and the waiting request bring the same news, so the later is dropped.
   * @param {View} view @param {boolean} isLate */
  receive(view, isLate) {
    const { version, since, length } = view;
    const seen = this.seen?.since === since ? this.seen : null;
    if (seen ? version <= seen.version : !view.board) return;
    this.seen = { version, since, length };
    const { ownSeats, now } = view;
    this.awaitsOthers =
      view.hasGuests && now.phase !== "over" && ownSeats.length > 0 && !ownSeats.includes(now.mover);
    if (!seen) return this.take(view, isLate);
    const entries = view.entries.filter((entry) => entry.index >= seen.length);
    this.take({ ...view, board: null, entries }, isLate);
  }

  /** Drops the waiting request, which may be dead, and asks afresh. */
  reconnect() {
    this.isBehind = true;
    this.failures = 0;
    this.listening.abort();
  }

  /** Until it is told to leave, or is turned away. @param {AbortSignal} leaving @param {(isOnline: boolean) => void} tell */
  async listen(leaving, tell) {
    onSleepOrWake(() => {
      this.reconnect();
      if (!isHidden()) this.acting.abort();
    }, leaving);
    leaving.addEventListener("abort", () => this.listening.abort());
    for (await this.untilDue(); !leaving.aborted; await this.untilDue()) {
      this.listening = new AbortController();
      const { signal } = this.listening;
      const began = performance.now();
      try {
        await (this.isBehind || isHidden() ? this.catchUp(signal) : this.awaitNews(signal));
        this.isBehind = signal.aborted;
        this.failures = 0;
        tell(true);
      } catch (error) {
        if (signal.aborted) continue;
        if (!(error instanceof Offline || (error instanceof Denied && error.cause === BUSY))) throw error;
        this.isBehind = true;
        this.failures += 1;
        if (this.failures > 1) tell(false);
        await sleep(began + RETRY_EVERY - performance.now());
      }
    }
  }

  untilDue() {
    return isHidden() && this.awaitsOthers ? untilShown(ASK_UNSEEN_EVERY) : untilShown();
  }

  /** @param {AbortSignal} signal */
  async awaitNews(signal) {
    const about = { ask: "view", seen: this.seen };
    this.receive(await askGame(this.address, about, { signal, patience: LONGEST_SILENCE }), false);
  }

  /** No view has the version 0, so the answer comes at once. @param {AbortSignal} signal */
  async catchUp(signal) {
    const about = { ask: "view", seen: this.seen && { ...this.seen, version: 0 } };
    const patience = Math.min(LAST_PATIENCE, FIRST_PATIENCE * 2 ** this.failures);
    this.receive(await askGame(this.address, about, { signal, patience }), true);
  }

  /** @param {Action} action @param {View} view The one that was acted on. @param {boolean} tutor
   * @returns {Promise<Warning | null>} */
  async act(action, view, tutor) {
    this.acting = new AbortController();
    const limits = { signal: this.acting.signal, patience: LONGEST_ACTION };
    const send = async (/** @type {number} */ version) => {
      const about = { ask: "act", action, version, tutor, seen: this.seen };
      /** @type {{ view: View, warning: Warning | null }} */
      const answer = await askGame(this.address, about, limits);
      this.receive(answer.view, false);
      return answer.warning;
    };
    try {
      return await send(view.version);
    } catch (error) {
      if (limits.signal.aborted) return null;
      const isStale = error instanceof Denied && error.cause === STALE;
      if (isStale || error instanceof Offline) this.reconnect();
      if (!isStale) throw error;
      // A restart or a notice changes the version, but not what the tap meant.
      /** @type {View} */
      const latest = await askGame(this.address, { ask: "view", seen: null }, limits);
      if (!isSameMoment(latest, view)) throw error;
      this.receive(latest, true);
      return send(latest.version);
    }
  }
}
