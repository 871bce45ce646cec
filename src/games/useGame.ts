import { inject, type InjectionKey, type Ref } from 'vue'
import type { AnyActorLogic, AnyMachineSnapshot, EventFromLogic, EventObject, SnapshotFrom } from 'xstate'
import type { Cue } from '#machines/core/game.ts'

/** What any component of the open game can reach. */
export interface GameContext<Snapshot, Event, Summary> {
  /** The chart's current state and context. Select from it with `computed`. */
  snapshot: Readonly<Ref<Snapshot>>
  send(this: void, event: Event): void
  /** The game's statistics, which are undefined until they have been read, and in a past of which they are not known. */
  summary: Readonly<Ref<Summary | undefined>>
  /** False if storage is full or blocked, so that some results in the summary are only in this tab's memory. */
  isSummaryStored: Readonly<Ref<boolean>>
  /** False while a menu or dialog covers the game. */
  isActive: Readonly<Ref<boolean>>
  /** True in a past moment that was rebuilt from a round's moves, which say nothing of the score or the match then. */
  isRebuilt?: boolean
  /** Opens one of the dialogs that the game's definition lists. */
  openDialog: (name: string) => void
  /** Plays a sound for something that leaves the chart as it is, such as a refused click. */
  playCue: (cue: Cue) => void
}

type AnyGameContext = GameContext<AnyMachineSnapshot, EventObject, unknown>

/** GameProvider.vue provides the open game under this key. */
export const GAME: InjectionKey<AnyGameContext> = Symbol('game')

/** Makes a game's typed composable, such as `useTicTacToe`. It throws inside any other game. */
export function createGameComposable<Machine extends AnyActorLogic & { id: string }, Summary>(
  machine: Machine,
): () => GameContext<SnapshotFrom<Machine>, EventFromLogic<Machine>, Summary> {
  type OwnContext = GameContext<SnapshotFrom<Machine>, EventFromLogic<Machine>, Summary>
  const isOwn = (game: AnyGameContext | undefined): game is AnyGameContext & OwnContext =>
    game?.snapshot.value.machine.id === machine.id

  return () => {
    const game = inject(GAME)
    if (!isOwn(game)) throw new Error(`This component works only inside the game "${machine.id}".`)
    return game
  }
}
