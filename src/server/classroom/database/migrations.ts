import { sql, type Migration } from 'kysely'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import type { Database } from './tables.ts'

/** The start of the `version` of each question that the first migration stores. */
export const BUILT_IN_PREFIX = 'built-in:'

// SQLite and PostgreSQL both take this as it is.
const FIRST_SCHEMA = `
  create table users (
    id text primary key, username text not null, name_key text not null unique, role text not null,
    class_name text not null, password_hash text not null, seen text not null, latest_game text,
    best_turns integer, best_advice integer, best_at bigint
  );
  create index users_by_best on users (best_turns, best_advice, best_at);
  create table sessions (
    token_hash text primary key, user_id text not null references users on delete cascade, expires_at bigint not null
  );
  create table failures (name_hash text primary key, count integer not null, last_at bigint not null);
  create table questions (version text primary key, live_id text unique, place bigint not null, body text not null);
  create table bank (revision integer not null);
  insert into bank values (1);
  create table games (
    id text primary key, user_id text not null references users on delete cascade, state text not null,
    version text references questions, started_at bigint not null
  );
  create index games_by_user on games (user_id);
  create table answers (
    game_id text not null references games on delete cascade, turn integer not null, user_id text not null,
    version text not null references questions, correct integer not null, feedback text not null, at bigint not null,
    primary key (game_id, turn)
  );
  create index answers_by_user on answers (user_id, version, correct)`

const SETS_SCHEMA = `
  create table sets (id text primary key, name text not null, place integer not null);
  insert into sets values ('built-in', 'Built-in questions', 0), ('own', 'Our own questions', 1);
  create table class_sets (class_key text primary key, set_ids text not null);
  alter table questions add column set_id text not null default 'own';
  alter table questions add column file_id text;
  alter table questions add column request_key text;
  alter table questions add column revision integer not null default 0;
  alter table questions add column difficulty integer not null default 2;
  update questions set difficulty = 1 where body like '%"difficulty":1%';
  update questions set difficulty = 3 where body like '%"difficulty":3%';
  update questions set set_id = 'built-in' where 'built-in:' || live_id in (select version from questions);
  create index questions_by_revision on questions (revision);
  create index questions_by_request on questions (request_key) where request_key is not null;
  alter table users add column request_key text`

const CLASSES_SCHEMA = `
  alter table users add column class_key text not null default '';
  alter table users add column listed_name text not null default '';
  alter table users add column listed_class text not null default '';
  alter table sets add column former_names text not null default '[]';
  alter table questions add column deleted_id text;
  alter table bank add column stamp text not null default '';
  create table last_import (revision integer not null, record text not null)`

async function runStatements(db: Database, statements: string): Promise<void> {
  for (const statement of statements.split(';')) await sql.raw(statement).execute(db)
}

/** A retired version whose id is out of use belongs to a question that was deleted. */
async function markDeletedQuestions(db: Database): Promise<void> {
  const rows = await db.selectFrom('questions').select(['version', 'live_id']).execute()
  const liveIds = new Set(rows.map(({ live_id }) => live_id))
  for (const { version } of rows.filter(({ live_id }) => live_id === null)) {
    const { body } = await db
      .selectFrom('questions')
      .select('body')
      .where('version', '=', version)
      .executeTakeFirstOrThrow()
    const { id } = JSON.parse(body) as { id: string }
    if (!liveIds.has(id))
      await db.updateTable('questions').set({ deleted_id: id }).where('version', '=', version).execute()
  }
}

/** Add to these, and never change one that has been released. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-classroom': {
    async up(db: Database) {
      for (const statement of FIRST_SCHEMA.split(';')) await sql.raw(statement).execute(db)
      const rows = BUILT_IN.map((question, place) => ({
        version: BUILT_IN_PREFIX + question.id,
        live_id: question.id,
        place,
        body: JSON.stringify(question),
      }))
      await db.insertInto('questions').values(rows).execute()
    },
  },
  '002-sets': { up: (db: Database) => runStatements(db, SETS_SCHEMA) },
  '003-classes': {
    async up(db: Database) {
      await runStatements(db, CLASSES_SCHEMA)
      await markDeletedQuestions(db)
      for (const { class_name } of await db.selectFrom('users').select('class_name').distinct().execute()) {
        const key = nameKey(class_name)
        await db
          .updateTable('users')
          .set((row) => ({ class_key: key, listed_class: key, listed_name: row.ref('username') }))
          .where('class_name', '=', class_name)
          .execute()
      }
      // The sets of a class that has been removed must not pass to a new class of that name.
      await db
        .deleteFrom('class_sets')
        .where('class_key', '!=', '')
        .where('class_key', 'not in', db.selectFrom('users').select('class_key'))
        .execute()
    },
  },
}
