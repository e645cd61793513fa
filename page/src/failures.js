// Why a request has no answer.

/** The statuses that the page tells apart. */
export const [STALE, BUSY] = [409, 429];

/** What was asked for cannot be done. The message says why, and the `cause` is the status. */
export class Denied extends Error {}

/** No answer came. */
export class Offline extends Error {}
