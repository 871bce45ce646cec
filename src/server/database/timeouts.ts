export interface Timeouts {
  /** How long a write waits for a lock that another connection holds. */
  lockTimeoutMs?: number
  /** How long PostgreSQL lets a transaction stay open with nothing to do. By default, its own setting applies. */
  idleTransactionMs?: number
}
