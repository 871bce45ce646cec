// This is the app that panel.ts measures. It is bundled, and runs in the browser.
import { createInspector } from '@statelyai/inspect'
import { createVisualizer } from 'crosshatch-visualizer'
import { assign, createActor, setup, type ActorOptions, type AnyActorLogic, type AnyActorRef } from 'xstate'

export type Load = 'small' | 'mixed' | 'bytes' | 'copiedBytes' | 'rows' | 'actors'
export type Tool = 'none' | 'open' | 'closed' | 'stately'

interface Context {
  x: number
  bytes?: Uint8Array
  rows?: { id: number; name: string; count: number }[]
  children?: AnyActorRef[]
}

const ROWS = 10_000
const ACTORS = 500

const cell = setup({}).createMachine({
  id: 'cell',
  initial: 'off',
  states: { off: { on: { TOUCH: 'on' } }, on: { on: { TOUCH: 'off' } } },
})

function update(load: Load, { bytes, rows }: Context, x: number): Partial<Context> {
  if (load === 'copiedBytes') return { x, bytes: bytes?.with(x % bytes.length, x) }
  const index = (x * 37) % ROWS
  return { x, rows: rows?.with(index, { id: index, name: `Row ${index}`, count: x }) }
}

const machine = setup({
  types: {
    context: {} as Context & { load: Load },
    input: {} as Load,
    events: {} as { type: 'LOGIN' } | { type: `MOVE.${number}`; x: number },
  },
  actors: { cell },
  guards: { isInside: ({ event }) => event.type !== 'LOGIN' && event.x >= 0 },
}).createMachine({
  id: 'canvas',
  context: ({ input: load, spawn }) => ({
    load,
    x: 0,
    bytes: /bytes/i.test(load) ? new Uint8Array(1_000_000) : undefined,
    rows:
      load === 'rows'
        ? Array.from({ length: ROWS }, (_, id) => ({ id, name: `Row ${id}`, count: 0 }))
        : undefined,
    children: load === 'actors' ? Array.from({ length: ACTORS }, () => spawn('cell')) : undefined,
  }),
  initial: 'out',
  states: {
    out: { on: { LOGIN: 'in' } },
    in: {
      on: {
        'MOVE.*': {
          guard: 'isInside',
          actions: [
            assign(({ context, event }) => update(context.load, context, event.x)),
            ({ context, event }): void => context.children?.[event.x % ACTORS]?.send({ type: 'TOUCH' }),
          ],
        },
      },
    },
  },
})

function inspectWith(tool: Tool): ActorOptions<AnyActorLogic>['inspect'] {
  if (tool === 'none') return undefined
  if (tool === 'stately') return createInspector({ send: () => undefined }).inspect
  return createVisualizer({ open: tool === 'open' }).inspect
}

let actor: AnyActorRef
let x = 0
let kinds = 1

const move = (): void => actor.send({ type: `MOVE.${x % kinds}`, x: ++x })

const app = {
  start(load: Load, tool: Tool): void {
    kinds = load === 'mixed' ? 20 : 1
    actor = createActor(machine, { input: load, inspect: inspectWith(tool) }).start()
    actor.send({ type: 'LOGIN' })
  },

  /** Sends events in bursts, waits for any work that they put off, and returns the milliseconds spent in `send`. */
  async flood(bursts: number, size: number): Promise<number> {
    let ms = 0
    for (let burst = 0; burst < bursts; burst++) {
      const started = performance.now()
      for (let count = 0; count < size; count++) move()
      ms += performance.now() - started
      await new Promise(requestAnimationFrame)
      await new Promise((done) => setTimeout(done))
    }
    return ms
  },

  /** Sends one event in each frame, and returns the gaps between the frames. */
  async animate(frames: number): Promise<number[]> {
    const gaps: number[] = []
    for (let last = await new Promise(requestAnimationFrame); gaps.length < frames;) {
      move()
      const now = await new Promise(requestAnimationFrame)
      gaps.push(now - last)
      last = now
    }
    return gaps
  },
}

declare global {
  var benchApp: typeof app
}
globalThis.benchApp = app
