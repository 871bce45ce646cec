import type { AnyActorRef } from 'xstate'
import type { Visualizer, VisualizerOptions } from '../options.ts'
import { markedSources } from '../sources/read.ts'
import { notePlaces } from '../sources/registry.ts'
import { offerPlugin } from './link.ts'
import type { PluginOptions } from './options.ts'

/** The constructor of an actor calls this last, to take the first microstep. */
interface ActorClass {
  prototype: { _initState: (this: AnyActorRef, ...args: unknown[]) => void }
}

interface Page {
  Actor: ActorClass
  createVisualizer: (options: VisualizerOptions) => Visualizer
  options: PluginOptions
  root: string
  editorUrl: string
}

/** Every way to make an actor ends in this class, also inside packages that Vite has bundled beforehand. */
function onRootActor({ prototype }: ActorClass, listener: (actor: AnyActorRef) => void): void {
  const { _initState: initState } = prototype
  prototype._initState = function (...args) {
    if (!this._parent) listener(this)
    initState.apply(this, args)
  }
}

/** An actor that the app also inspects with this panel reports each event to it twice in a row. */
function withoutRepeats(visualizer: Visualizer): Visualizer {
  let last: unknown
  return {
    ...visualizer,
    inspect(inspected) {
      if (inspected === last) return
      last = inspected
      visualizer.inspect(inspected)
    },
  }
}

/** Runs in the page before the app does. The panel appears with the first actor. */
export function attach({ Actor, createVisualizer, options, root, editorUrl }: Page): void {
  let current: Visualizer | undefined
  let own: Visualizer | undefined
  notePlaces()
  offerPlugin({
    host: {
      loadSources: (machine) => Promise.resolve(markedSources(machine)),
      async openInEditor(file, line) {
        const response = await fetch(`${editorUrl}?file=${encodeURIComponent(`${root}/${file}:${line}`)}`)
        if (!response.ok) throw new Error(response.statusText)
      },
    },
    adopt(visualizer) {
      own?.destroy()
      own = undefined
      return (current = withoutRepeats(visualizer))
    },
  })
  onRootActor(Actor, (actor) => {
    const { container, ...rest } = options
    const { inspect } =
      current ??
      (own = createVisualizer({ ...rest, container: container ? document.querySelector(container) : null }))
    actor.system.inspect({ next: inspect })
  })
}
