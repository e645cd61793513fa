// Runs jobs one at a time.

export class Queue {
  constructor() {
    /** It never fails, so one job's failure holds up no other. @type {Promise<unknown>} */
    this.idle = Promise.resolve();
  }

  /** Runs a job when all before it are done. @template T @param {() => Promise<T>} job */
  inTurn(job) {
    const done = this.idle.then(job);
    this.idle = done.catch(() => {});
    return done;
  }
}
