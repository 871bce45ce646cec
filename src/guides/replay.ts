import { createRecorder, type Moment } from 'crosshatch-visualizer/recorder'
import { createActor, type AnyEventObject, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate'

export const isStart = ({ event }: Moment): boolean => event.type === 'xstate.init'

/**
 * Plays moves through a second actor of a game's machine, and returns its log, which starts with the position before
 * them. Nothing listens to that actor, so it saves nothing and makes no sound.
 */
export function replay(
  like: Pick<AnyMachineSnapshot, 'machine'>,
  input: unknown,
  moves: readonly AnyEventObject[],
  opening: AnyEventObject = { type: 'SKIP' },
): Moment[] {
  if (moves.length === 0) return []
  const { inspect, trackOf } = createRecorder()
  const actor = createActor(like.machine as AnyStateMachine, { input, inspect }).start()
  actor.send(opening)
  const after = actor.getSnapshot() as AnyMachineSnapshot
  for (const move of moves) actor.send(move)
  const log = trackOf(actor)?.log ?? []
  const played = log.filter(({ event }) => moves.includes(event))
  actor.stop()
  const start: Moment = {
    number: 0,
    order: 0,
    time: 0,
    event: { type: 'xstate.init' },
    after: played[0]?.before ?? after,
    steps: [],
    isRestored: true,
  }
  return [start, ...played]
}
