import { shallowRef, type ShallowRef } from 'vue'
import { createActor, type AnyMachineSnapshot } from 'xstate'
import type { Cue, Emitted, GameInput, Session } from '#machines/core/game.ts'
import type { Game, GameEntry } from '#games/types.ts'
import { randomId } from '#storage/id.ts'
import type { Store } from '#storage/store.ts'

export interface GameSession extends Session {
  entry: GameEntry
  game: Game
  /** Where this tab saves the game. */
  slot: string
  /** The statistics of every stored result, kept up to date across tabs. */
  summary: ShallowRef<unknown>
  /** How the statechart panel shows a session in the app's context. */
  toJSON(): string
}

/** Loads a game with its save, and connects its actor to storage and sound. The app's chart starts it. */
export async function openSession(
  entry: GameEntry,
  store: Store,
  onCue: (cue: Cue) => void,
): Promise<GameSession> {
  const { default: game } = await entry.load()
  const { format } = game
  const { slot, save } = await store.saves.claim(entry.id, format)
  const input: GameInput = { ...(await game.input?.()), salt: randomId(), save }
  const actor = createActor(game.machine, { input })

  let saved = JSON.stringify(game.saveOf(actor.getSnapshot() as AnyMachineSnapshot))
  actor.subscribe({
    next(snapshot: AnyMachineSnapshot) {
      const next = game.saveOf(snapshot)
      const text = JSON.stringify(next)
      if (text === saved) return
      saved = text
      void store.saves.put(slot, format, next).then((stored) => stored && store.results.retry())
    },
    // The app's chart watches for a crash.
    error: () => undefined,
  })

  actor.on('*', (event: Emitted | { type: 'other' }) => {
    if (event.type === 'cue') onCue(event.cue)
    else if (event.type === 'result') {
      store.results.add({
        id: event.id,
        game: entry.id,
        version: format.version,
        at: Date.now(),
        data: event.data,
      })
    }
  })

  const summary = shallowRef<unknown>()
  async function readSummary(): Promise<void> {
    const [{ summarise }, ledger] = await Promise.all([import('#storage/summaries.ts'), game.ledger()])
    summary.value = await summarise(store, entry.id, ledger)
  }
  // A chunk that fails to load is reported where it fails, in main.ts.
  const refresh = (): void => void readSummary().catch(() => undefined)
  const unwatch = store.results.watch(refresh)
  refresh()

  return {
    entry,
    game,
    slot,
    actor,
    summary,
    toJSON: () => entry.id,
    close() {
      unwatch()
      actor.stop()
    },
  }
}
