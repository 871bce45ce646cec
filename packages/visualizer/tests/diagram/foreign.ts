import { createMachine, setup } from 'xstate'

const yes = () => true

const player = setup({
  guards: { hasNextTrack: yes },
  actions: { startAudio() {}, stopAudio() {} },
}).createMachine({
  id: 'player',
  initial: 'off',
  on: { '*': { actions: () => {} }, UNPLUG: '.broken' },
  states: {
    off: { on: { POWER: 'on.last' } },
    on: {
      initial: 'stopped',
      entry: 'startAudio',
      exit: 'stopAudio',
      on: { POWER: 'off', 'remote.*': '.stopped' },
      states: {
        last: { type: 'history', history: 'deep' },
        stopped: { on: { PLAY: 'playing' } },
        playing: {
          on: {
            PAUSE: 'paused',
            ENDED: [{ guard: 'hasNextTrack', target: 'playing', reenter: true }, 'stopped'],
          },
        },
        paused: { on: { PLAY: 'playing' }, after: { 60000: '#player.off' } },
      },
    },
    broken: { type: 'final' },
  },
})

const toggle = (event) => ({
  initial: 'off',
  states: { off: { on: { [event]: 'on' } }, on: { on: { [event]: 'off' } } },
})

const editor = createMachine({
  id: 'editor',
  type: 'parallel',
  on: { RESET: { target: ['.bold.off', '.italic.off'] } },
  states: { bold: toggle('BOLD'), italic: toggle('ITALIC'), underline: toggle('UNDERLINE') },
})

const checkout = createMachine({
  id: 'checkout',
  initial: 'cart',
  states: {
    cart: { on: { CHECK_OUT: { guard: yes, target: 'preparing' } } },
    preparing: {
      type: 'parallel',
      onDone: 'shipped',
      states: {
        payment: {
          initial: 'charging',
          states: { charging: { on: { PAID: 'paid' } }, paid: { type: 'final' } },
        },
        parcel: {
          initial: 'packing',
          states: { packing: { on: { PACKED: 'packed' } }, packed: { type: 'final' } },
        },
        audit: {},
      },
    },
    shipped: { type: 'final' },
  },
})

const levels = createMachine({
  id: 'levels',
  initial: 'outer',
  on: { RESTART: { target: '#levels', reenter: true } },
  states: {
    outer: {
      initial: 'a',
      on: { AGAIN: { target: 'outer', reenter: true }, IN: '.b' },
      states: {
        a: { on: { AGAIN: 'a', OUT: '#end', TOP: '#levels' }, after: { 250: 'b' } },
        b: { on: { UP: '#levels.outer', ACROSS: '#levels.both.left.two' } },
      },
    },
    both: {
      type: 'parallel',
      states: {
        left: {
          initial: 'one',
          states: { one: { always: 'two' }, two: { on: { JUMP: '#levels.both.right' } } },
        },
        right: {},
      },
    },
    end: { id: 'end', type: 'final' },
  },
})

const names = createMachine({
  id: '<names> & "signs"',
  initial: 'a',
  states: {
    a: { initial: 'b', states: { b: { on: { 'A<B': '#dotted' } } } },
    'a.b': { id: 'dotted', on: { '</svg>\u0001': '待機中の状態' } },
    待機中の状態: { on: { 送信する: 'Ожидание ответа' } },
    'Ожидание ответа': { on: { إرسال: 'constructor' } },
    constructor: { on: { ['A_VERY_LONG_EVENT_'.repeat(6)]: 'aStateWithAVeryLongName'.repeat(4) } },
    ['aStateWithAVeryLongName'.repeat(4)]: {},
  },
})

const range = (length) => Array.from({ length }, (_, index) => index)

const steps = (count, way = {}) =>
  Object.fromEntries(
    range(count).map((step) => [
      `step${step}`,
      {
        on: {
          NEXT: `step${(step + 1) % count}`,
          SKIP: `step${(step + 3) % count}`,
          ...(step === count - 1 && way),
        },
      },
    ]),
  )

const hundredFlat = createMachine({ id: 'hundredFlat', initial: 'step0', states: steps(100) })

const hundredNested = createMachine({
  id: 'hundredNested',
  initial: 'stage0',
  states: Object.fromEntries(
    range(10).map((stage) => [
      `stage${stage}`,
      { initial: 'step0', states: steps(9, { DONE: `#hundredNested.stage${(stage + 1) % 10}` }) },
    ]),
  ),
})

const empty = createMachine({ id: 'empty', on: { COUNT: { actions: () => {} } } })

/** Machines with shapes that none of Crosshatch's has. */
export const FOREIGN = { player, editor, checkout, levels, names, empty, hundredFlat, hundredNested }
