import { and, assign, createMachine, fromPromise, not, raise, setup } from 'xstate'

/** A machine written as other projects write them, with one of everything that XState offers. */
export const player = setup({
  guards: { isLouderThan: () => true },
  actions: { remember: () => {} },
  delays: { patience: 1500 },
}).createMachine({
  id: 'player',
  context: { volume: 3 },
  initial: { target: 'off', actions: 'remember' },
  on: { '*': { actions: () => {} }, RESET: '.off' },
  states: {
    off: { description: 'Nothing plays.', on: { POWER: 'on.track.last', RESET: undefined } },
    on: {
      type: 'parallel',
      entry: [assign({ volume: 1 }), raise({ type: 'READY' })],
      onDone: 'off',
      on: { MUTE_ALL: { target: ['.sound.muted', '.track.ended'], reenter: true } },
      states: {
        track: {
          initial: 'loading',
          states: {
            last: { type: 'history', history: 'deep', target: 'playing' },
            loading: {
              invoke: { src: fromPromise(async () => 1), onDone: 'playing', onError: '#player.off' },
              after: { patience: 'ended', 200: { actions: 'remember' } },
            },
            playing: {
              always: { guard: ({ context }) => context.volume > 9, target: 'ended' },
              on: { 'key.*': [{ guard: and([not('isLouderThan')]), target: 'ended' }, 'loading'] },
            },
            ended: { type: 'final' },
          },
        },
        sound: {
          initial: 'loud',
          states: {
            loud: {
              on: { MUTE: { guard: { type: 'isLouderThan', params: { level: 2 } }, target: 'muted' } },
            },
            muted: { type: 'final' },
          },
        },
      },
    },
  },
})

const ODD_NAMES = [
  ...['state', 'note', 'default', 'root_start', 'a b', 'a-b', 'a_b', '"quoted"', '<b>&amp;</b>', 'x: y; z'],
  ...[
    '{ }',
    '%% no',
    '--',
    '[*]',
    '[[fork]]',
    'direction LR',
    'direction',
    'tb',
    '**bold**',
    '__x__',
    '1) é 日本',
  ],
  'two\nlines',
]

/** Each of its states and events has a name that means something in Mermaid, Markdown or XML. */
export const oddlyNamed = createMachine({
  initial: 'state',
  states: Object.fromEntries(
    ODD_NAMES.map((name, index) => [name, { entry: name, on: { [name]: ODD_NAMES.at(index - 1) } }]),
  ),
})

export const stateless = createMachine({ on: { ADD: { actions: assign({ count: 1 }) } } })
