import { fromPromise, type PromiseActorLogic } from 'xstate'

/** Stands in for an actor that the page, the command or a test must supply with `machine.provide()`. */
export const toBeProvided = <Output, Input = unknown>(name: string): PromiseActorLogic<Output, Input> =>
  fromPromise<Output, Input>(() => Promise.reject(new Error(`The actor "${name}" was not provided.`)))
