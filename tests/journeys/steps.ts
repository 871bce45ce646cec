import { fromPromise } from 'xstate'
import { click, inPage } from './driver.ts'

/** An event, and the actions that make it happen in the page. */
export const step = (event, ...actions) => ({
  event: typeof event === 'string' ? { type: event } : event,
  actions,
})

/** An actor that never finishes, so that a model decides how it ends. */
export const neverEnding = fromPromise(() => new Promise(() => undefined))

/** The events with which the one promise that a state invokes ends. */
export const done = (snapshot, output) => ({ type: `xstate.done.actor.${invokedId(snapshot)}`, output })
export const failed = (snapshot) => ({ type: `xstate.error.actor.${invokedId(snapshot)}`, error: 'broken' })

/** XState numbers the actors that are given no id. */
const invokedId = (snapshot) => Object.keys(snapshot.children).find((id) => /^\d/.test(id))

export const skipSplash = click('.splash')

export const pressButton = (name) => click(`button[aria-label="${name}"]`)

/** The next message to a worker fails, as it does when the worker has died. */
export const breakNextWorker = inPage(({ Worker: { prototype } }) => {
  const { postMessage } = prototype
  prototype.postMessage = () => {
    prototype.postMessage = postMessage
    throw new Error('Broken for a test.')
  }
})
