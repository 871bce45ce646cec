import { fromCallback } from 'xstate'
import { watchChanges } from '#storage/changes.ts'

// Games reach storage only through this folder.
export { findResult, openHistory } from '#storage/history.ts'
export { summarise, watchSummary } from '#storage/summaries.ts'

/** Reports each time that any tab adds, imports or erases results. */
export const watchResults = fromCallback(({ sendBack }) =>
  watchChanges((change) => {
    if (change === 'results') sendBack({ type: 'RESULTS_CHANGED' })
  }),
)
