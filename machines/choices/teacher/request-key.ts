let count = 0

/** Names one piece of work on this page, so that the server does it only once if it is sent again after a lost reply. */
export const newRequestKey = (): string => String(++count)
