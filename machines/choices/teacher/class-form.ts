import { assign, enqueueActions, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Enrolment, Roster } from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import { repeatsLabel, type Labels } from '../labels.ts'
import type { Namesake } from '../namesakes.ts'
import { addCorrections, type Corrections } from '../reading.ts'
import { followClass } from './class-name.ts'
import { keepEdits, type NameEdits, type NameRow } from './name-rows.ts'
import { newRequestKey } from './request-key.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

export interface NewClass {
  name: string
  classExists?: boolean
  pupils: string[]
  isSamePupil: Record<string, boolean>
  requestKey: string
}

export interface NamesRequest {
  source: File | string
  corrections: Corrections
  labels: Labels
}

interface Context extends Status {
  name: string
  /** The text in the box of names. */
  list: string
  /** The file that is read instead of that text. */
  file: File | null
  corrections: Corrections
  /** The class's name as it stood when the list was last read. */
  nameWhenRead: string
  /** What the server made of the list. */
  roster: Roster | null
  /** Its names, as the teacher has edited them since. They are never read as a list again. */
  rows: NameRow[]
  /** The teacher's edits as they stood at the last correction, including those of rows that are now out of sight. */
  edits: NameEdits
  /** The stored pupils whom the server has asked about, because names in the list may mean them. */
  namesakes: Namesake[]
  /** The teacher's answers, by each namesake's id. */
  isSamePupil: Record<string, boolean>
  requestKey: string
}

type Fields = { name: string } | { list: string } | { rows: NameRow[] }

interface Identification {
  ids: string[]
  isSame: boolean
}

type ClassFormEvent =
  | ({ type: 'IDENTIFY' } & Identification)
  | { type: 'OPEN' | 'CLOSE' | 'START_AGAIN' }
  /** `classExists` says whether the page lists a class of the form’s name. */
  | { type: 'CREATE'; classExists?: boolean }
  | { type: 'EDIT'; fields: Fields }
  | { type: 'READ'; file: File }
  | { type: 'CORRECT'; change: Corrections }

const UNREAD = {
  file: null,
  corrections: {},
  roster: null,
  rows: [],
  edits: {},
  namesakes: [],
  isSamePupil: {},
}
const blankForm = (): Context => ({
  ...NO_STATUS,
  ...UNREAD,
  name: '',
  nameWhenRead: '',
  list: '',
  requestKey: newRequestKey(),
})

const filledNames = (names: string[]): string[] => names.map((name) => name.trim()).filter(Boolean)

/** While a doubt is open, the question says all that there is to say. */
function describeRoster({ names, reading }: Roster): Partial<Status> {
  if (reading.doubt) return {}
  return names.length > 0
    ? { notice: { code: 'namesFound', count: names.length } }
    : { failure: { code: 'noNames' } }
}

export const classFormMachine = setup({
  types: { context: {} as Context, events: {} as ClassFormEvent, tags: {} as 'busy' | 'hidden' },
  actors: {
    /** Has the server read the names in a file or a typed list. */
    readNames: toBeProvided<Roster, NamesRequest>('readNames'),
    /** Has the server add the pupils and make their passwords. */
    createClass: toBeProvided<Enrolment, NewClass>('createClass'),
  },
  guards: {
    /** The names have not been read yet, so no rows are on screen. */
    isUnread: ({ context }) => context.roster === null,
    /** The names have been read, and the teacher has answered every doubt about them. */
    isSettled: ({ context: { roster } }) => roster !== null && !roster.reading.doubt,
    /** Since the list was read, the class has been named after its first row, which may therefore be a title. */
    isNamedAfterFirstRow: ({ context: { name, nameWhenRead, rows } }) =>
      name !== nameWhenRead && rows[0] !== undefined && repeatsLabel(rows[0].name, name),
  },
  actions: {
    /** Empties the form. */
    clearForm: assign(blankForm),
    /** Goes back to the box of names. */
    forgetReading: assign(({ context }) => ({ ...NO_STATUS, ...UNREAD, name: followClass(context) })),
    /** Takes up what the teacher has typed, which may change who has a namesake. */
    edit: assign((_, fields: Fields) => ({ ...fields, namesakes: [] })),
    /** Remembers whom the server has asked about, if that is why it refused. */
    noteNamesakes: assign(({ context }, failure: Failure) => ({
      namesakes: failure.code === 'namesakes' ? failure.values.namesakes : context.namesakes,
    })),
    /** Remembers whether names in the list mean the stored pupils, or new ones. */
    identify: assign(({ context }, { ids, isSame }: Identification) => ({
      isSamePupil: { ...context.isSamePupil, ...Object.fromEntries(ids.map((id) => [id, isSame])) },
    })),
    /** Starts afresh with the chosen file. */
    takeFile: assign(({ context }, file: File) => ({ ...UNREAD, file, name: followClass(context) })),
    /** Forgets a file that could not be read at all. */
    dropUnreadFile: assign({ file: ({ context }) => context.roster && context.file }),
    /** Remembers what the teacher has said about the list, and names the class after one that is picked from it. */
    correct: assign(({ context }, change: Corrections) => {
      const corrections = addCorrections(context.corrections, change)
      return { corrections, name: followClass(context, corrections.class), namesakes: [] }
    }),
    /** Remembers the class's name, which the server compares with the top of the list. */
    noteName: assign({ nameWhenRead: ({ context }) => context.name }),
    /** Shows the names as the server read them, for the teacher to check. Any edits stay. */
    showNames: assign(({ context }, roster: Roster) => ({
      ...describeRoster(roster),
      ...keepEdits(context, roster),
    })),
    /** Sends the pupils’ page those who were added. */
    reportEnrolment: sendParent(({ context }, enrolment: Enrolment) => ({
      type: 'ENROLLED',
      enrolment,
      className: context.name.trim(),
    })),
    /** Has the pupils’ page load its classes again, if the server no longer has the one that was named. */
    reloadIfGone: enqueueActions(({ enqueue }, { code }: Failure) => {
      if (code === 'noSuchClass') enqueue.sendParent({ type: 'RELOAD' })
    }),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
  },
}).createMachine({
  id: 'classForm',
  description: 'The form that makes a class from a list of names.',
  context: blankForm,
  initial: 'closed',
  states: {
    closed: {
      description: 'The form is empty and out of sight.',
      tags: 'hidden',
      entry: 'clearForm',
      on: { OPEN: 'editing' },
    },
    editing: {
      description: 'The teacher types a list, or answers any doubts and corrects the names that were read.',
      on: {
        READ: { actions: { type: 'takeFile', params: ({ event }) => event.file }, target: 'reading' },
        CORRECT: { actions: { type: 'correct', params: ({ event }) => event.change }, target: 'reading' },
        IDENTIFY: { actions: { type: 'identify', params: ({ event }) => event } },
        START_AGAIN: { actions: 'forgetReading' },
        CREATE: [
          { guard: 'isUnread', target: 'reading' },
          { guard: 'isNamedAfterFirstRow', target: 'reading' },
          { guard: 'isSettled', target: 'creating' },
        ],
        CLOSE: 'closed',
      },
    },
    reading: {
      description: 'The server reads the list, so that the teacher can check its names.',
      tags: 'busy',
      entry: ['clearStatus', 'noteName'],
      invoke: {
        src: 'readNames',
        input: ({ context: { file, list, corrections, name } }) => ({
          source: file ?? list,
          corrections,
          labels: { fileName: file?.name, className: name },
        }),
        onDone: { actions: { type: 'showNames', params: ({ event }) => event.output }, target: 'editing' },
        onError: {
          actions: [
            'dropUnreadFile',
            { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          ],
          target: 'editing',
        },
      },
      on: {
        CORRECT: {
          actions: { type: 'correct', params: ({ event }) => event.change },
          target: 'reading',
          reenter: true,
        },
        CLOSE: 'closed',
      },
    },
    creating: {
      description: 'The server makes the pupils and their passwords, unless it has to ask who is new.',
      tags: 'busy',
      entry: 'clearStatus',
      invoke: {
        src: 'createClass',
        input: ({ context: { name, rows, isSamePupil, requestKey }, event }) => ({
          name,
          classExists: event.type === 'CREATE' && event.classExists,
          isSamePupil,
          pupils: filledNames(rows.map((row) => row.name)),
          requestKey,
        }),
        onDone: {
          actions: { type: 'reportEnrolment', params: ({ event }) => event.output },
          target: 'closed',
        },
        onError: {
          actions: [
            { type: 'reloadIfGone', params: ({ event }) => readFailure(event.error) },
            { type: 'noteNamesakes', params: ({ event }) => readFailure(event.error) },
            { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          ],
          target: 'editing',
        },
      },
      initial: 'shown',
      states: {
        shown: { description: 'The form waits for the reply.', on: { CLOSE: 'hidden' } },
        hidden: {
          description: 'The form was closed, but the reply is still needed for its passwords.',
          tags: 'hidden',
          on: { OPEN: 'shown' },
        },
      },
    },
  },
  on: { EDIT: { actions: { type: 'edit', params: ({ event }) => event.fields } } },
})
