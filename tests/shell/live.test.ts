import { createRecorder } from 'crosshatch-visualizer/recorder'
import { expect, test, vi } from 'vitest'
import { guideFor } from '#shell/panel/guides.ts'
import { createWorld, tokenOf } from '../machines/tic-tac-toe/live/world.ts'
import { allShown } from './support.ts'

// The registry brings the games' views, which need a browser.
vi.mock('#games/registry.ts', () => ({ loadedGame: () => ({ dialogs: {} }) }))

/** Ann, whose actors are recorded, after a move by each player. */
function watchAnn() {
  const world = createWorld()
  const recorder = createRecorder()
  const [ann, bob] = [world.openDevice('Ann', recorder.inspect), world.openDevice('Bob')]
  world.pass(100)
  ann.play(5)
  world.pass(100)
  bob.play(1)
  world.pass(100)
  return { world, recorder, ann }
}

test('the panel never shows the token of a seat', () => {
  const { recorder, ann } = watchAnn()
  ann.reload()
  expect(allShown(recorder)).toEqual(expect.arrayContaining(['Bob', 'BCDFGH', '(never shown)']))
  expect(allShown(recorder).join()).not.toContain(tokenOf('Ann'))
})

test('the panel cannot speak for the friend or the room', () => {
  const { ann } = watchAnn()
  const live = ann.current()
  const read = (actor, event) => () => guideFor(actor).readEvent(event, actor.getSnapshot())
  expect(read(ann.actor, { type: 'PLAY', square: 2, by: 'friend' })).toThrow('“by” must be one of these')
  expect(read(ann.actor, { type: 'LOAD' })).toThrow('cannot be typed')
  expect(read(ann.match, { type: 'PLAY', square: 2, by: 'friend' })).toThrow('cannot be typed')
  const { machine } = live.getSnapshot()
  const { samples } = guideFor(live)
  const offered = machine.events.filter((type) => samples[type]?.(live.getSnapshot()).length > 0)
  expect(offered.sort()).toEqual([
    'ANSWER_TAKEBACK',
    'ASK_TAKEBACK',
    'REACT',
    'REMATCH',
    'RESIGN',
    'RETRY',
    'WAKE',
  ])
})

test('after a reload, the history holds the friend’s moves too', () => {
  const { recorder, ann } = watchAnn()
  ann.reload()
  const [start] = recorder.trackOf(ann.actor).log
  const moments = guideFor(ann.actor).momentsBefore(start)
  expect(moments.map(({ after }) => after.context.round.moves)).toEqual([[], [4], [4, 0]])
})
