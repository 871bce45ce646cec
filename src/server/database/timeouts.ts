export interface Timeouts {
  /** How long a write waits for a lock that another connection holds. */
  lockTimeoutMs: number
  /** How long it may take to get a connection to PostgreSQL. */
  connectTimeoutMs: number
  /** How long PostgreSQL may take to answer, before its connection is given up. */
  queryTimeoutMs: number
  /** How long PostgreSQL keeps the locks of a transaction that does nothing, as one whose connection was lost. */
  idleTransactionMs: number
}

/** A request may wait for one query and one new connection to fail, and must still be answered within 15 s. */
export const TIMEOUTS: Timeouts = {
  lockTimeoutMs: 5000,
  connectTimeoutMs: 4000,
  queryTimeoutMs: 8000,
  idleTransactionMs: 20_000,
}
