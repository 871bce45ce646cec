import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { moveStates, storageRegion } from '../puzzle/states.ts'
import type { Answer, Exercise } from './answers.ts'
import { learnSetup, NO_ATTEMPT, type LearnContext } from './setup.ts'

const { yourTurn, ...replyStates } = moveStates<LearnContext, Exercise, Answer>(({ attempt, seed }) => ({
  moves: attempt.moves,
  seed,
}))

const comeBack = [
  { guard: 'isStuck', target: '#learn.open.lesson.yourTurn.findingHint' },
  { target: '#learn.open.lesson.yourTurn' },
] as const

const lessonRegion = learnSetup.createStateConfig({
  description: 'One lesson: the teacher shows its idea, and then the player does it.',
  initial: 'showing',
  states: {
    showing: {
      description: 'The teacher plays examples on the board.',
      entry: 'rewind',
      exit: { type: 'playCue', params: 'pop' },
      initial: 'scene',
      states: {
        scene: {
          description: 'A move, a drawn line or a square that is pointed at is on show.',
          after: {
            sceneTime: [
              { guard: 'hasNextScene', actions: 'showNextScene', target: 'scene', reenter: true },
              { target: '#learn.open.lesson.yourTurn' },
            ],
          },
        },
      },
      on: { SKIP: 'yourTurn' },
    },
    yourTurn: {
      ...yourTurn,
      description: 'The player looks for a right move, or asks to see the idea again.',
      always: { guard: 'isTied', target: 'solved.justNow' },
      on: { ...yourTurn.on, SHOW_ME: 'showing' },
    },
    ...replyStates,
    refuted: {
      description: 'The wrong move is played out, so that the player sees why it is wrong.',
      initial: 'playingOut',
      states: {
        playingOut: {
          description: 'The moves that follow are made one by one, with their threats drawn.',
          always: { guard: 'isPlayedOut', target: 'playedOut' },
          after: { moveTime: { actions: 'playOn', target: 'playingOut', reenter: true } },
        },
        playedOut: {
          description: 'The outcome is on the board, and then the position comes back.',
          after: { lookTime: comeBack },
          on: { TRY_AGAIN: comeBack },
        },
      },
    },
    solved: {
      description: 'The player has found every move that the position asks for.',
      initial: 'justNow',
      states: {
        justNow: {
          description: 'It is cheered. If it needed help, another position like it follows.',
          entry: ['passStep', { type: 'playCue', params: 'win' }],
          after: {
            lookTime: [
              { guard: 'neededHelp', actions: 'repeatStep', target: '#learn.open.lesson.yourTurn' },
              { guard: 'hasNextStep', actions: 'advanceStep', target: '#learn.open.lesson.yourTurn' },
              { target: 'learnt' },
            ],
          },
        },
        learnt: {
          description: 'That was the lesson’s last step, and the next lesson is offered.',
          tags: 'over',
          entry: { type: 'playCue', params: 'win' },
        },
      },
    },
  },
  on: {
    CHOOSE_LESSON: {
      target: '.showing',
      actions: [{ type: 'openLesson', params: ({ event }) => event.lesson }, 'reportLesson'],
    },
    RECORDS: { actions: { type: 'addProgress', params: ({ event }) => event.records } },
  },
})

/** Learn. Like the daily puzzle, it runs apart from the main chart, so the game in progress is never touched. */
export const learnMachine = learnSetup.createMachine({
  id: 'learn',
  description: 'A path of lessons, from finishing a line to holding Volt to a tie.',
  context: ({ input: { seed, lesson } }) => ({
    seed,
    progress: {},
    wanted: lesson,
    lesson: 'finish',
    scene: 0,
    step: 0,
    attempt: NO_ATTEMPT,
    trial: [],
    hint: null,
  }),
  invoke: { id: 'storage', src: 'storage' },
  initial: 'loading',
  states: {
    loading: {
      description: 'The player’s progress is being read.',
      on: {
        RECORDS: {
          target: 'open',
          actions: [
            { type: 'addProgress', params: ({ event }) => event.records },
            { type: 'openLesson', params: ({ context }) => context.wanted },
            'reportLesson',
          ],
        },
      },
    },
    open: {
      description: 'The path and a lesson are on screen.',
      type: 'parallel',
      states: { lesson: lessonRegion, storage: storageRegion },
    },
  },
})

export type LearnActor = ActorRefFrom<typeof learnMachine>
export type LearnSnapshot = SnapshotFrom<typeof learnMachine>
