import { defineAsyncComponent, type Component } from 'vue'

type Frame = typeof import('./frame.ts')

// The frame is fetched ahead, so that the menu is there for the very next key. The app reports a failure.
const frame = import('./frame.ts')
frame.catch(() => undefined)

/** One of the components in frame.ts. `onFailure` is called whenever it is needed and could not be fetched. */
export const fromFrame = <Name extends keyof Frame>(name: Name, onFailure?: () => void): Frame[Name] =>
  defineAsyncComponent<Component>({
    loader: async () => (await frame)[name],
    onError(_error, _retry, fail) {
      onFailure?.()
      fail()
    },
  }) as Frame[Name]
