import type { Selectable } from 'kysely'
import * as v from 'valibot'
import type { Reply, User } from '#machines/choices/classroom.ts'
import {
  takeAdvice,
  applyAnswer,
  chooseQuestion,
  findOutcome,
  markSeen,
  redeal,
  startGame,
  type Deck,
  type Feedback,
  type Game,
} from '#machines/choices/rules/game.ts'
import { compareWins, TOP, type ScoreRow } from '#machines/choices/rules/scores.ts'
import type { BankCache, Listing } from './bank/cache.ts'
import { parseInput } from './input.ts'
import { invalid, RefusedRequest } from './refusal.ts'
import { toFeedback, toReply } from './replies.ts'
import { randomToken } from './secrets.ts'
import type { Database, Tables } from './database/tables.ts'

type Player = Pick<Selectable<Tables['users']>, 'seen' | 'best_turns' | 'best_advice'>

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const answerSchema = v.object({ turn: index, choice: index, redeals: v.optional(index) })

interface StoredGame {
  game: Game
  /** The version of the question that it holds, if it holds one. */
  version: string | null
}

const toGameRow = ({ game, version }: StoredGame): { state: string; version: string | null } => ({
  state: JSON.stringify(game),
  version: game.question && version,
})

async function loadGame(db: Database, user: User, id: string): Promise<StoredGame> {
  const row = await db
    .selectFrom('games')
    .select(['user_id', 'state', 'version'])
    .where('id', '=', id)
    .executeTakeFirst()
  if (!row) throw new RefusedRequest(404, { code: 'noSuchGame' })
  if (row.user_id !== user.id) throw new RefusedRequest(403, { code: 'notYourGame' })
  return { game: JSON.parse(row.state) as Game, version: row.version }
}

/** Whether a game holds a question that its player may no longer be asked, or waits for one that has now come. */
function needsRedeal({ game, version }: StoredGame, pool: readonly Listing[]): boolean {
  if (findOutcome(game)) return false
  return game.question ? !pool.some((listing) => listing.version === version) : pool.length > 0
}

/** Runs the games. A reply is sent only once what it reports has been committed. */
export class Games {
  private readonly db: Database
  private readonly bank: BankCache
  private readonly now: () => number

  constructor(db: Database, bank: BankCache, now: () => number) {
    this.db = db
    this.bank = bank
    this.now = now
  }

  /**
   * Locks the player's row by writing to it, so that their requests run one at a time, even across servers. If a
   * teacher has changed the questions, the lock is given up while they are read again.
   */
  private async withPlayerLock(
    user: User,
    work: (tx: Database, player: Player, pool: readonly Listing[]) => Promise<Reply>,
  ): Promise<Reply> {
    for (;;) {
      const reply = await this.db.transaction().execute(async (tx) => {
        const player = await tx
          .updateTable('users')
          .set((row) => ({ seen: row.ref('seen') }))
          .where('id', '=', user.id)
          .returning(['seen', 'best_turns', 'best_advice'])
          .executeTakeFirst()
        if (!player) throw new RefusedRequest(401, { code: 'notLoggedIn' })
        const pool = await this.bank.playedByIfCurrent(tx, user.id)
        return pool && work(tx, player, pool)
      })
      if (reply) return reply
      await this.bank.playedBy(user.id)
    }
  }

  /** Chooses the question for a turn and loads it, as a deck of that one question. An empty pool gives an empty deck. */
  private async deal(
    tx: Database,
    pool: readonly Listing[],
    player: Player,
    turn: number,
  ): Promise<Deck & { version: string | null }> {
    const deck = { questions: pool, seen: JSON.parse(player.seen) as string[], random: Math.random }
    if (pool.length === 0) return { ...deck, version: null, questions: [] }
    const { version } = chooseQuestion(turn, deck)
    return { ...deck, version, questions: [await this.bank.load(tx, version)] }
  }

  /** The game as it may be shown now: its question is replaced if the teacher has changed, deleted or unticked it. */
  private async refresh(
    tx: Database,
    user: User,
    player: Player,
    stored: StoredGame,
    pool: readonly Listing[],
  ): Promise<Game> {
    if (!needsRedeal(stored, pool)) return stored.game
    const edited = pool.filter(({ id }) => id === stored.game.question?.id)
    const deck = await this.deal(tx, edited.length > 0 ? edited : pool, player, stored.game.turn)
    const game = redeal(stored.game, deck)
    await tx
      .updateTable('games')
      .set(toGameRow({ game, version: deck.version }))
      .where('id', '=', game.id)
      .execute()
    await tx
      .updateTable('users')
      .set({ seen: JSON.stringify(markSeen(deck.seen, game)) })
      .where('id', '=', user.id)
      .execute()
    return game
  }

  start(user: User): Promise<Reply> {
    return this.withPlayerLock(user, async (tx, player, pool) => {
      if (pool.length === 0) throw new RefusedRequest(409, { code: 'noQuestions' })
      const deck = await this.deal(tx, pool, player, 0)
      const game = startGame(randomToken(8), deck)
      await tx
        .insertInto('games')
        .values({
          id: game.id,
          user_id: user.id,
          started_at: this.now(),
          ...toGameRow({ game, version: deck.version }),
        })
        .execute()
      await tx
        .updateTable('users')
        .set({ latest_game: game.id, seen: JSON.stringify(markSeen(deck.seen, game)) })
        .where('id', '=', user.id)
        .execute()
      return toReply(game)
    })
  }

  async view(user: User, id: string): Promise<Reply> {
    const stored = await loadGame(this.db, user, id)
    if (!needsRedeal(stored, await this.bank.playedBy(user.id))) return toReply(stored.game)
    return this.withPlayerLock(user, async (tx, player, pool) =>
      toReply(await this.refresh(tx, user, player, await loadGame(tx, user, id), pool)),
    )
  }

  /** The player's latest game, if it is unfinished. */
  async current(user: User): Promise<Reply | null> {
    const row = await this.db
      .selectFrom('users')
      .select('latest_game')
      .where('id', '=', user.id)
      .executeTakeFirst()
    const game = row?.latest_game ? await this.view(user, row.latest_game) : null
    return game?.outcome ? null : game
  }

  advise(user: User, id: string): Promise<Reply> {
    return this.withPlayerLock(user, async (tx, player, pool) => {
      const stored = await loadGame(tx, user, id)
      // Advice counts against a score, so the player is not charged for it on a question that they have not read.
      if (needsRedeal(stored, pool)) return toReply(await this.refresh(tx, user, player, stored, pool))
      const game = takeAdvice(stored.game)
      await tx
        .updateTable('games')
        .set({ state: JSON.stringify(game) })
        .where('id', '=', id)
        .execute()
      return toReply(game)
    })
  }

  answer(user: User, id: string, input: unknown): Promise<Reply> {
    return this.withPlayerLock(user, async (tx, player, pool) => {
      const stored = await loadGame(tx, user, id)
      const { game, version } = stored
      const { turn, choice, redeals = game.redeals } = parseInput(answerSchema, input)
      const present = async (): Promise<Reply> => toReply(await this.refresh(tx, user, player, stored, pool))
      if (turn < game.turn) {
        const first = await tx
          .selectFrom('answers')
          .select('feedback')
          .where('game_id', '=', id)
          .where('turn', '=', turn)
          .executeTakeFirstOrThrow()
        return { ...(await present()), feedback: JSON.parse(first.feedback) as Feedback }
      }
      if (findOutcome(game)) throw invalid({ code: 'gameOver', values: { field: 'turn' } })
      if (turn > game.turn) throw invalid({ code: 'wrongTurn', values: { field: 'turn', turn: game.turn } })
      // An answer counts only for the question that the player read, which another tab may have had replaced.
      if (!game.question || !version || (redeals ?? 0) !== (game.redeals ?? 0)) return present()
      const count = game.question.choices.length
      if (choice >= count) throw invalid({ code: 'noSuchChoice', values: { field: 'choice', count } })

      const deck = await this.deal(tx, pool, player, turn + 1)
      const feedback = toFeedback(game.question, choice)
      const next = applyAnswer(game, feedback, deck)
      const best = { turns: player.best_turns ?? Infinity, advice: player.best_advice ?? 0 }
      const isBest =
        findOutcome(next) === 'won' && compareWins({ turns: next.turn, advice: next.advice }, best) < 0
      const at = this.now()

      await tx
        .insertInto('answers')
        .values({
          game_id: id,
          turn,
          user_id: user.id,
          version,
          correct: Number(feedback.correct),
          feedback: JSON.stringify(feedback),
          at,
        })
        .execute()
      await tx
        .updateTable('games')
        .set(toGameRow({ game: next, version: deck.version }))
        .where('id', '=', id)
        .execute()
      await tx
        .updateTable('users')
        .set({
          seen: JSON.stringify(markSeen(deck.seen, next)),
          ...(isBest && { best_turns: next.turn, best_advice: next.advice, best_at: at }),
        })
        .where('id', '=', user.id)
        .execute()
      return { ...toReply(next), feedback }
    })
  }

  async clearScores(): Promise<void> {
    await this.db.updateTable('users').set({ best_turns: null, best_advice: null, best_at: null }).execute()
  }

  async topTen(): Promise<ScoreRow[]> {
    const rows = await this.db
      .selectFrom('users')
      .select(['username', 'best_turns'])
      .where('best_turns', 'is not', null)
      .orderBy('best_turns')
      .orderBy('best_advice')
      .orderBy('best_at')
      .limit(TOP)
      .execute()
    return rows.map(({ username, best_turns }, place) => ({
      position: place + 1,
      username,
      score: best_turns ?? 0,
    }))
  }
}
