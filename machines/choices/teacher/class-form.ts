import { assertEvent, assign, enqueueActions, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Enrolment, Roster, Skipped } from '../classroom.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

export interface NewClass {
  name: string
  pupils: string[]
}

interface Context extends Status {
  name: string
  /** The text in the box of names. */
  list: string
  /** The names that the server last read, one on each line. */
  checkedList: string | null
  skipped: Skipped[]
}

type ClassFormEvent =
  | { type: 'OPEN' | 'CLOSE' | 'CREATE' }
  | { type: 'EDIT'; fields: { name: string } | { list: string } }
  | { type: 'READ'; file: File }

const BLANK: Context = { ...NO_STATUS, name: '', list: '', checkedList: null, skipped: [] }

const tidyList = (list: string): string => list.trim().replace(/\s*\n\s*/g, '\n')

export const classFormMachine = setup({
  types: { context: {} as Context, events: {} as ClassFormEvent, tags: {} as 'busy' | 'hidden' },
  actors: {
    /** Has the server read the names in a file or a typed list. */
    readNames: toBeProvided<Roster, File | string>('readNames'),
    /** Has the server add the pupils and make their passwords. */
    createClass: toBeProvided<Enrolment, NewClass>('createClass'),
  },
  guards: {
    /** The list has not changed since the server checked it. */
    isChecked: ({ context }) => tidyList(context.list) === context.checkedList,
    /** The server read the names just as they were typed. */
    isReadAsTyped: ({ context }, { names }: Roster) =>
      names.length > 0 && names.join('\n') === tidyList(context.list),
  },
  actions: {
    /** Empties the form. */
    clearForm: assign(BLANK),
    /** Takes up what the teacher has typed. */
    edit: assign(({ event }) => {
      assertEvent(event, 'EDIT')
      return event.fields
    }),
    /** Shows the names as the server read them, for the teacher to check. */
    showNames: assign((_, { names, skipped }: Roster) => {
      if (names.length === 0) return { skipped, failure: { code: 'noNames' } }
      const list = names.join('\n')
      return { skipped, list, checkedList: list, notice: { code: 'namesFound', count: names.length } }
    }),
    /** Tells the pupils’ page who was added. */
    reportEnrolment: sendParent((_, enrolment: Enrolment) => ({ type: 'ENROLLED', enrolment })),
    /** Shows why the request failed, and tells the parent chart if the login has run out. */
    showFailure: enqueueActions((args) => showFailure(args)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
  },
}).createMachine({
  id: 'classForm',
  description: 'The form that makes a class from a list of names.',
  context: BLANK,
  initial: 'closed',
  states: {
    closed: {
      description: 'The form is empty and out of sight.',
      tags: 'hidden',
      entry: 'clearForm',
      on: { OPEN: 'editing' },
    },
    editing: {
      description: 'The teacher types or corrects the names.',
      exit: 'clearStatus',
      on: {
        READ: 'reading',
        CREATE: [{ guard: 'isChecked', target: 'creating' }, { target: 'checking' }],
        CLOSE: 'closed',
      },
    },
    reading: {
      description: 'The server reads names from a file.',
      tags: 'busy',
      invoke: {
        src: 'readNames',
        input({ event }) {
          assertEvent(event, 'READ')
          return event.file
        },
        onDone: { actions: { type: 'showNames', params: ({ event }) => event.output }, target: 'editing' },
        onError: { actions: 'showFailure', target: 'editing' },
      },
      on: { CLOSE: 'closed' },
    },
    checking: {
      description:
        'The server reads the typed list. If it reads it differently, the teacher checks it first.',
      tags: 'busy',
      invoke: {
        src: 'readNames',
        input: ({ context }) => context.list,
        onDone: [
          { guard: { type: 'isReadAsTyped', params: ({ event }) => event.output }, target: 'creating' },
          { actions: { type: 'showNames', params: ({ event }) => event.output }, target: 'editing' },
        ],
        onError: { actions: 'showFailure', target: 'editing' },
      },
      on: { CLOSE: 'closed' },
    },
    creating: {
      description: 'The server makes the pupils and their passwords.',
      tags: 'busy',
      invoke: {
        src: 'createClass',
        input: ({ context }) => ({ name: context.name, pupils: tidyList(context.list).split('\n') }),
        onDone: {
          actions: { type: 'reportEnrolment', params: ({ event }) => event.output },
          target: 'closed',
        },
        onError: { actions: 'showFailure', target: 'editing' },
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
  on: { EDIT: { actions: 'edit' } },
})
