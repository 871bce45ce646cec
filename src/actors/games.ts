import { fromPromise } from 'xstate'
import { loadedGame, loadGame } from '#games/registry.ts'
import type { LinkOffer, LoadedGame, OpenGame } from '#machines/app/events.ts'
import { randomId } from '#storage/id.ts'
import { claimSave } from '#storage/saves.ts'

/** Fetches a game's code and this tab's save of it. */
export async function prepareGame(id: string, unsavedRound?: unknown): Promise<LoadedGame> {
  const game = await loadGame(id)
  const save = await claimSave(id, game.format)
  return { input: await game.input({ salt: randomId(), save, unsavedRound }) }
}

export const gameLoader = fromPromise<LoadedGame, { id: string }>(({ input: { id } }) => prepareGame(id))

/** Has the open game read a link. One with only other people's parameters, such as a tracker's, does nothing. */
export const linkReader = fromPromise<LinkOffer, { game: OpenGame; link: string }>(
  async ({ input: { game, link } }) => {
    const definition = loadedGame(game.id)
    const fields = new URLSearchParams(link)
    const hasAny = (names: readonly string[] = []): boolean => names.some((name) => fields.has(name))
    const isScreen = hasAny(definition.screenFields)
    const isOwn = isScreen || hasAny(definition.linkFields)
    const offer = isOwn ? await definition.readLink?.(link, game.actor) : undefined
    return { link, events: [], isScreen, ...offer, replacesRound: offer?.replacesRound ?? false }
  },
)
