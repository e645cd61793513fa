// Has the server check the workshop's texts as they are typed: first by reading them, and then in sample games.

import { Offline } from "./failures.js";
import { askAsHost } from "./server.js";
import { untilShown } from "./waking.js";

/** In milliseconds, after the last key or the last failure. */
const READ_AFTER = 150;
const PLAY_AFTER = 700;
const RETRY_AFTER = 1000;

export class Checker {
  /** Each is told only of the latest texts.
   * @param {(checked: Checked, isFinal: boolean) => void} tell @param {(error: unknown) => void} fail @param {AbortSignal} leaving */
  constructor(tell, fail, leaving) {
    this.tell = tell;
    this.fail = fail;
    this.leaving = leaving;
    /** @type {KeptDraft | null} */
    this.latest = null;
    this.timer = 0;
    this.isPlaying = false;
  }

  /** @param {KeptDraft} texts */
  check(texts) {
    this.latest = texts;
    this.schedule(texts, false, READ_AFTER);
  }

  /** @param {KeptDraft} texts @param {boolean} byPlaying @param {number} delay */
  schedule(texts, byPlaying, delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(texts, byPlaying), delay);
  }

  /** @param {KeptDraft} texts @param {boolean} byPlaying */
  async ask(texts, byPlaying) {
    await untilShown();
    if (this.leaving.aborted || texts !== this.latest) return;
    // Sample games may take long, so only one lot is out at a time.
    if (byPlaying && this.isPlaying) return this.schedule(texts, true, PLAY_AFTER);
    if (byPlaying) this.isPlaying = true;
    try {
      /** @type {Checked} */
      const checked = await askAsHost(
        { ask: "check", ...texts, by_playing: byPlaying },
        { signal: this.leaving },
      );
      if (texts !== this.latest) return;
      const isFinal = byPlaying || !checked.board;
      this.tell(checked, isFinal);
      if (!isFinal) this.schedule(texts, true, PLAY_AFTER);
    } catch (error) {
      if (this.leaving.aborted || texts !== this.latest) return;
      this.fail(error);
      if (error instanceof Offline) this.schedule(texts, false, RETRY_AFTER);
    } finally {
      if (byPlaying) this.isPlaying = false;
    }
  }
}
