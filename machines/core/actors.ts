import { fromPromise, type PromiseActorLogic } from 'xstate'

/** Stands in for an actor that the page, the command or a test must supply with `machine.provide()`. */
export const toBeProvided = <Output, Input = unknown>(name: string): PromiseActorLogic<Output, Input> =>
  fromPromise<Output, Input>(() => Promise.reject(new Error(`The actor "${name}" was not provided.`)))

/** A machine's input. XState hands it to the machine's first actions and invocations in an event, which it leaves untyped. */
export const inputOf = <Input>(event: object): Input => (event as { input: Input }).input
