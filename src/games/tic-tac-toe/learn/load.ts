import { fromPromise, type AnyStateMachine } from 'xstate'

let chart: AnyStateMachine | undefined

export const loadLearn = fromPromise(async () => {
  chart = (await import('./machine.ts')).learn
})

/** Learn's chart, once `loadLearn` has fetched it. */
export function loadedLearn(): AnyStateMachine {
  if (!chart) throw new Error('Learn has not been fetched.')
  return chart
}
