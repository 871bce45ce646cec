import type { Generated, Kysely } from 'kysely'
import type { User } from '#machines/choices/classroom.ts'
import type { Difficulty } from '#machines/choices/rules/question.ts'

/** Times are Unix milliseconds. */
export interface Tables {
  users: {
    id: string
    username: string
    /** `nameKey` of the username. */
    name_key: string
    role: User['role']
    class_name: string
    /** `nameKey` of the class's name. */
    class_key: Generated<string>
    /** The name and the class key that they were enrolled under, by which their list still knows them. */
    listed_name: Generated<string>
    listed_class: Generated<string>
    password_hash: string
    /** JSON: the `seen` of their `Deck`. */
    seen: string
    latest_game: string | null
    /** Their best win, kept here so that the top ten never reads the games. */
    best_turns: number | null
    best_advice: number | null
    best_at: number | null
    /** The request that enrolled them, so that a repeat of it can take its place. */
    request_key: string | null
  }
  sessions: { token_hash: string; user_id: string; expires_at: number }
  /** Wrong passwords in a row, also for names that nobody has. */
  failures: { name_hash: string; count: number; last_at: number }
  /** Every wording that a question has had. A row never changes, except that it loses its `live_id` when retired, and regains it if an import is undone. */
  questions: {
    version: string
    live_id: string | null
    /** The id that it had when a teacher deleted it. */
    deleted_id: string | null
    place: number
    body: string
    /** This repeats the body's, so that a question can be drawn without reading them all. */
    difficulty: Generated<Difficulty>
    set_id: Generated<string>
    /** The id that its file gave it, if another set had that id already. */
    file_id: string | null
    /** The request that stored it, so that a repeat of that request stores nothing more. */
    request_key: string | null
    /** The bank's revision when the row was stored, or when it was retired. */
    revision: Generated<number>
  }
  /** `former_names` is a JSON list of the keys of the names that a set has had. */
  sets: { id: string; name: string; place: number; former_names: Generated<string> }
  /** `set_ids` is a JSON list of the sets that a class plays. A class with no row plays them all. */
  class_sets: { class_key: string; set_ids: string }
  /** At most one row: the import that can be undone. `record` is an `ImportRecord` as JSON. */
  last_import: { revision: number; record: string }
  /**
   * One row. Each change to the questions raises the revision and makes a new random stamp, which tells every instance to
   * read them again. The revision alone would not, as a failover or a restore can make a number come round twice.
   */
  bank: { revision: number; stamp: string }
  /** `state` is a `Game` as JSON, and `version` that of the question being asked. */
  games: { id: string; user_id: string; state: string; version: string | null; started_at: number }
  answers: {
    game_id: string
    turn: number
    user_id: string
    version: string
    correct: number
    feedback: string
    at: number
  }
}

export type Database = Kysely<Tables>
