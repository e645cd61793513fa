// The engine in a Web Worker. It keeps nothing that matters, so one that is stopped or spoilt is simply replaced.

import { Denied, Offline } from "./failures.js";
import { Queue } from "./queue.js";
import { keepModels, trainedModels } from "./stored_models.js";
import { say, site } from "./words.js";

/** The engine has the words, so this one cannot come from it. */
const OLD_BROWSER =
  "Thayam needs iOS 16.4, Chrome 108 or Firefox 121, or a later one. Update this browser.\n" +
  "தாயம் இயங்க iOS 16.4, Chrome 108, Firefox 121 அல்லது புதிய பதிப்பு தேவை. உலாவியைப் புதுப்பியுங்கள்.";

export class Engine {
  /** @param {EngineName} name @param {(running: Running) => void} [onProgress] */
  constructor(name, onProgress) {
    this.name = name;
    this.onProgress = onProgress;
    /** @type {Worker | null} */
    this.worker = null;
    this.hasTrainedModels = false;
    this.hasLeaked = false;
    this.queue = new Queue();
    /** Fails the request that is being worked on. @type {(error: Error) => void} */
    this.fail = () => {};
  }

  start() {
    this.worker ??= new Worker("worker.js", { type: "module", name: this.name });
    this.worker.onerror = () => this.stop(unfetched());
    return this.worker;
  }

  /** Ends its work at once. The next request starts another worker. @param {Error} [why] */
  stop(why = new Offline("stopped")) {
    this.worker?.terminate();
    this.worker = null;
    this.hasTrainedModels = this.hasLeaked = false;
    this.fail(why);
  }

  /** Runs a job when all before it are done. @template T @param {() => Promise<T>} job */
  inTurn(job) {
    return this.queue.inTurn(job);
  }

  untilIdle() {
    return this.queue.idle;
  }

  /** Only one may be out at a time, so call it `inTurn`.
   * @template T @param {object} request @param {string} language @returns {Promise<{ answer: T, save: string | null }>} */
  ask(request, language) {
    const worker = this.start();
    const trained = this.hasTrainedModels ? Promise.resolve([]) : trainedModels();
    this.hasTrainedModels = true;
    return new Promise((resolve, reject) => {
      this.fail = reject;
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
        if ("hasLeaked" in data) this.hasLeaked = data.hasLeaked;
        switch (data.kind) {
          case "answer":
            return resolve({ answer: /** @type {T} */ (data.answer), save: data.save });
          case "refusal":
            return reject(new Denied(data.error, { cause: data.status }));
          case "progress":
            return this.onProgress?.(data.running);
          case "models":
            return keepModels(data.key, data.bytes);
          case "unfetched":
            return this.stop(unfetched());
          case "old-browser":
            return this.stop(new Denied(OLD_BROWSER));
          case "crash":
            return this.stop(new Error(data.error));
        }
      };
      trained.then((trained) => worker.postMessage({ request, language, trained }));
    });
  }
}

function unfetched() {
  return site ? new Denied(say("unfetched")) : new Offline("the engine did not come");
}

/** It answers what is quick, and holds the game that is open. */
export const sharedEngine = new Engine("play-engine");
/** The same for the workshop. */
export const workshopEngine = new Engine("workshop-engine");

/** Asks an engine of its own, for long work that holds up nothing else and can be stopped.
 * @template T @param {EngineName} name @param {object} request @param {string} language @param {AbortSignal} [signal]
 * @param {(running: Running) => void} [onProgress] @returns {Promise<T>} */
export async function askApart(name, request, language, signal, onProgress) {
  const engine = new Engine(name, onProgress);
  signal?.addEventListener("abort", () => engine.stop());
  try {
    return /** @type {T} */ ((await engine.ask(request, language)).answer);
  } finally {
    engine.stop();
  }
}
