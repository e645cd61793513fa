// The browser's database. Browsers have it stored, so its names must last.

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("thayam", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "game" });
    request.result.createObjectStore("models");
    request.result.createObjectStore("texts");
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {"games" | "models" | "texts"} name @param {IDBTransactionMode} mode */
async function begin(name, mode) {
  return (await (opened ??= open())).transaction(name, mode, { durability: "strict" });
}

/** Runs a job as one transaction, and gives its result once that is on disk. It fails if storage is full or refused.
 * @template T @param {"games" | "models" | "texts"} name @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} job */
export async function transact(name, mode, job) {
  // A phone may have closed the connection while it slept.
  const transaction = await begin(name, mode).catch(() => {
    opened = null;
    return begin(name, mode);
  });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([job(transaction.objectStore(name)), committed]);
  return result;
}
