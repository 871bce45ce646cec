import { expect, test } from 'vitest'
import { readChart } from '../../src/chart/model.ts'
import { fit, open, pan, reveal, zoom } from '../../src/diagram/camera.ts'
import { followedBoxes } from '../../src/diagram/following.ts'
import { sceneOf } from '../../src/diagram/scene.ts'
import { holds, overlap } from '../../src/layout/boxes.ts'
import { layOutChart } from '../../src/layout/layOutChart.ts'
import { FOREIGN } from './foreign.ts'

const room = { width: 360, height: 260 }
const screen = [0, 0, room.width, room.height]
const bounds = [0, 0, 2000, 900]
const onScreen = ({ x, y, scale }, box) => [
  x + box[0] * scale,
  y + box[1] * scale,
  box[2] * scale,
  box[3] * scale,
]

test('a large chart opens at its natural size, and Fit shows all of it', () => {
  expect(open(bounds, room).scale).toBe(1)
  expect(holds(screen, onScreen(fit(bounds, room), bounds))).toBe(true)
})

test('the camera moves to what is out of view, and stays for what is in view', () => {
  const far = [1500, 700, 80, 30]
  const moved = reveal(open(bounds, room), far, bounds, room)
  expect(holds(screen, onScreen(moved, far))).toBe(true)
  expect(reveal(moved, [1520, 720, 80, 30], bounds, room)).toEqual(moved)
})

test('zooming keeps the point under the pointer still', () => {
  const zoomed = zoom({ x: -100, y: -50, scale: 1 }, 2, [60, 40], bounds, room)
  expect(onScreen(zoomed, [160, 90, 0, 0])).toEqual([60, 40, 0, 0])
})

test('the drawing cannot be dragged out of sight', () => {
  expect(overlap(screen, onScreen(pan(open(bounds, room), [9000, -9000], bounds, room), bounds))).toBe(true)
})

test('in a parallel chart the view follows the region that changed, even if it is folded', async () => {
  const chart = readChart(FOREIGN.editor)
  const view = { folded: ['underline'], hasDetails: false, shape: 'wide' }
  const scene = sceneOf(chart, view, await layOutChart(chart, view))
  const active = ['bold', 'bold.off', 'italic', 'italic.on', 'underline', 'underline.on']
  const boxOf = (path) => scene.states.find(({ state }) => state.path === path).box
  expect(followedBoxes(scene, active, ['italic.on']).at(-1)).toEqual(boxOf('italic.on'))
  expect(followedBoxes(scene, active, ['underline.on']).at(-1)).toEqual(boxOf('underline'))
})
