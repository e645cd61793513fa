// Runs the engine off the page's thread, and fetches the models that it asks for.

/** In milliseconds. */
const REPORT_EVERY = 200;
const loaded = load();
let lastReport = 0;

/** The worker is named after its engine. */
async function load() {
  /** @type {Bindings} */
  const engine = await import(`./${self.name}.js`);
  await engine.default();
  return engine;
}

/** @param {WorkerMessage} message */
function tell(message) {
  postMessage(message);
}

// The engine calls these by name.
Object.assign(self, {
  /** @param {string} doing @param {number} done */
  reportProgress(doing, done) {
    if (performance.now() - lastReport < REPORT_EVERY) return;
    lastReport = performance.now();
    tell({ kind: "progress", running: { doing, done } });
  },
  /** @param {string} key @param {Uint8Array} bytes */
  keepModels: (key, bytes) => tell({ kind: "models", key, bytes }),
});

/** Says whether the engine has it now. @param {Bindings} engine @param {string} file */
async function fetchModel(engine, file) {
  const bytes = await fetch(`models/${file}`)
    .then((response) => response.arrayBuffer())
    .catch(() => null);
  return bytes !== null && engine.supplyModel(file, new Uint8Array(bytes));
}

/** @param {WorkerRequest} asked @returns {Promise<WorkerMessage>} */
async function carryOut({ request, language, trained }) {
  let engine;
  try {
    engine = await loaded;
  } catch (error) {
    return { kind: error instanceof WebAssembly.CompileError ? "old-browser" : "unfetched" };
  }
  for (const bytes of trained) engine.addTrained(bytes);
  for (;;) {
    /** @type {Reply | { kind: "needs-model", file: string }} */
    const reply = JSON.parse(engine.answer(JSON.stringify(request), language));
    if (reply.kind !== "needs-model") return { ...reply, hasLeaked: engine.hasLeaked() };
    if (!(await fetchModel(engine, reply.file))) return { kind: "unfetched" };
  }
}

addEventListener("message", ({ data }) =>
  carryOut(data).then(tell, (error) => tell({ kind: "crash", error: String(error) })),
);
