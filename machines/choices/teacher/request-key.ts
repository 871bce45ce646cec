/** Names one piece of work for the server, so that sending it again after a lost reply does it only once. */
export const newRequestKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')
