import * as newest from 'xstate'
import * as oldest from 'xstate-oldest'
import { explainMoment } from '../src/explain/explain.ts'
import { createRecorder } from '../src/recorder/recorder.ts'

/** The two ends of the range of XState that package.json claims. */
export const VERSIONS = Object.entries({ oldest, newest })

/** Starts a recorded actor. Its crash is observed, so that XState does not also report it to the test runner. */
export function record({ createActor }, logic, { ticks, ...options } = {}) {
  const recorder = createRecorder({ ticks })
  const actor = createActor(logic, { ...options, inspect: recorder.inspect })
  actor.subscribe({ error() {} })
  actor.start()
  const find = (name) => [...recorder.tracks].find((track) => track.name === name)
  const track = [...recorder.tracks].find((each) => each.actor === actor)
  function send(event) {
    actor.send(typeof event === 'string' ? { type: event } : event)
    return recorder.tracks.has(track) && explainMoment(track.log.at(-1))
  }
  return { actor, recorder, track, find, send }
}

export const typesIn = (track) => track.log.map(({ event }) => event.type)

export const settle = () => new Promise((resolve) => setImmediate(resolve))
