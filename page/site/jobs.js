// The workshop's long work, in an engine of its own. There is one job at a time, and stopping it ends that engine.

import { askApart } from "./engine.js";
import { Denied } from "./failures.js";
import { say } from "./words.js";

/** @type {{ running: Running, stop: AbortController } | null} */
let job = null;
/** With a report for each language. @type {{ subject: WorkOrder, reports: Record<string, WorkReport> } | null} */
let done = null;
/** Why the last job had no result, until that has been told. @type {unknown} */
let failure = null;
let hasTrained = false;

/** Whether a model may have changed since this was last asked. */
export function takeNewsOfTraining() {
  const had = hasTrained;
  hasTrained = false;
  return had;
}

/** @param {WorkOrder} subject @param {string} language */
export function startJob(subject, language) {
  if (job) throw new Denied(say("one-job"));
  const own = { running: { doing: say("starting"), done: 0 }, stop: new AbortController() };
  [job, done] = [own, null];
  askApart(
    "workshop-engine",
    { ...subject, ask: "work" },
    language,
    own.stop.signal,
    (running) => (own.running = running),
  )
    .then((reports) => (done = { subject, reports }))
    .catch((error) => (failure = own.stop.signal.aborted ? null : error))
    .finally(() => {
      job = null;
      hasTrained ||= subject.kind === "learn";
    });
}

export function stopJob() {
  job?.stop.abort();
}

/** @param {string} language @returns {Work} */
export function jobStatus(language) {
  const untold = failure;
  failure = null;
  if (untold) throw untold;
  return {
    running: job?.running ?? null,
    done: done && { subject: done.subject, report: done.reports[language] },
  };
}
