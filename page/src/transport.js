// Takes requests to `thayam serve`. The site has a file of this name that answers them in the browser.

import { Denied, Offline } from "./failures.js";

/** @type {boolean} */
export const HAS_SERVER = true;

/** @template T @param {object} request @param {Sender} sender @param {Limits} limits @returns {Promise<T>} */
export async function send(request, { key, language }, { signal, patience }) {
  const headers = {
    "content-type": "application/json",
    // A damaged link may have letters that a header cannot.
    "thayam-key": encodeURIComponent(key || "none"),
    "thayam-language": language,
  };
  const body = JSON.stringify(request);
  const call = new AbortController();
  const giveUp = () => call.abort();
  const timer = patience === undefined ? undefined : setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  let response;
  let answer;
  try {
    response = await fetch("api", { method: "POST", headers, body, signal: call.signal });
    answer = await response.json();
  } catch (cause) {
    throw new Offline("no answer", { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  if (!response.ok) throw new Denied(answer.error, { cause: response.status });
  return answer;
}
