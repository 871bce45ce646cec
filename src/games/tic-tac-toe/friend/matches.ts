import { openCollection } from '#actors/collection.ts'
import { fromSave, ticTacToeFormat, toSave } from '#machines/tic-tac-toe/format.ts'
import { isAhead, isLinkGame, resumeMatch, type LinkGame } from '#machines/tic-tac-toe/linkMatch.ts'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/players.ts'
import type { GameState } from '#machines/tic-tac-toe/round.ts'

const { version } = ticTacToeFormat

/** The browser's record of its matches. Each is kept as a save, under the match's id. */
const matches = openCollection({
  name: 'matches',
  version,
  limit: 100,
  parse: (raw) => fromSave(ticTacToeFormat.parseSave(raw, version), ''),
})

/** The latest known state of a match in this browser, whichever tab played it. Of its settings, only the board counts. */
export const findMatch = (id: string): Promise<GameState | undefined> => matches.find(id)

/** Stores a match as it stands. The person's own names stay out of it, as the profile has their only copy. */
export const storeMatch = (id: string, { settings: { board }, round }: GameState): Promise<void> =>
  matches.keep(id, toSave({ settings: { ...DEFAULT_SETTINGS, board }, round }))

/** The game in this tab that played a match last. */
let player: TicTacToeActor | undefined

/** Of this tab's copy of a match by link and the record's, the one that is further on replaces the other. */
function settle(own: LinkGame, kept: GameState | undefined): void {
  if (!kept || !isLinkGame(kept) || isAhead(own, kept)) return void storeMatch(own.round.match.id, own)
  const present = findPresent()
  if (isAhead(kept, own) && present?.round === own.round)
    player?.send({ type: 'LINK', game: resumeMatch(kept, present), isFromOtherTab: true })
}

/** Whether a game holds a seat in a room. Two tabs that open an invitation at once may get a seat and a watcher's place. */
export const holdsSeat = (game: GameState | undefined): boolean =>
  game?.round.match?.kind === 'live' && game.round.match.mark !== null

function findPresent(): GameState | undefined {
  const snapshot = player?.getSnapshot()
  return snapshot?.status === 'active' ? snapshot.context : undefined
}

/** Records a round of a match. From then on, a match by link also follows what other tabs do in it. */
export async function keepMatch(actor: TicTacToeActor, game: GameState): Promise<void> {
  player = actor
  if (isLinkGame(game)) return settle(game, await findMatch(game.round.match.id))

  // A live match is put right by its server, so its latest state is kept, unless that would lose the seat's token.
  const id = game.round.match?.id
  if (id && (holdsSeat(game) || !holdsSeat(await findMatch(id)))) await storeMatch(id, game)
}

matches.watch((kept) => {
  const present = findPresent()
  const id = kept.round.match?.id
  if (!id || present?.round.match?.id !== id) return
  if (isLinkGame(present)) settle(present, kept)
  // A watching tab may have looked at the record just before this tab's seat reached it.
  else if (holdsSeat(present) && !holdsSeat(kept)) void storeMatch(id, present)
})
