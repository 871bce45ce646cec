import type { Box, Point } from '../chart/layoutSource.ts'
import { grow } from '../layout/boxes.ts'
import type { Size } from '../layout/rows.ts'

/** A point of the drawing is on screen at its coordinates times the scale, plus x and y. */
export interface Camera {
  x: number
  y: number
  scale: number
}

const MARGIN = 6
/** How much of its surroundings is shown with something that has been brought into view. */
const SURROUNDINGS = 28
/** How much of the drawing stays in view, however far it is dragged. */
const HANDLE = 48
const LARGEST_AT_FIRST = 1.5
const SMALLEST_READABLE = 0.7

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value))

const fittingScale = ([, , width, height]: Box, room: Size): number =>
  clamp(
    Math.min((room.width - 2 * MARGIN) / width, (room.height - 2 * MARGIN) / height),
    0.02,
    LARGEST_AT_FIRST,
  )

/** Whether a chart's outermost box is all in view at its natural size, with room for its outline. */
export const fitsAtFullSize = (box: Box, room: Size): boolean => fittingScale(grow(box, 2), room) >= 1

/** Works out x and y in the same way, each from the spans that boxes have on its axis. */
function byAxis(
  camera: Camera,
  room: Size,
  place: (offset: number, length: number, spanOf: (box: Box) => [start: number, end: number]) => number,
): Camera {
  const { scale } = camera
  return {
    scale,
    x: place(camera.x, room.width, ([x, , width]) => [x * scale, (x + width) * scale]),
    y: place(camera.y, room.height, ([, y, , height]) => [y * scale, (y + height) * scale]),
  }
}

/** Centres a drawing that fits, and leaves no empty room beside one that does not. */
export const settle = (camera: Camera, bounds: Box, room: Size): Camera =>
  byAxis(camera, room, (offset, length, spanOf) => {
    const [start, end] = spanOf(bounds)
    if (end - start <= length) return Math.round((length - start - end) / 2)
    return Math.round(clamp(offset, length - MARGIN - end, MARGIN - start))
  })

export const fit = (bounds: Box, room: Size): Camera =>
  settle({ x: 0, y: 0, scale: fittingScale(bounds, room) }, bounds, room)

/** A chart opens no smaller than its natural size, at which its smallest text is 12 px. */
export const open = (bounds: Box, room: Size): Camera =>
  settle({ x: Infinity, y: Infinity, scale: Math.max(1, fittingScale(bounds, room)) }, bounds, room)

/** Fits a part of a drawing, with its surroundings, but keeps its text readable. */
export function frame([x, y, width, height]: Box, room: Size): Camera {
  const box: Box = [x - SURROUNDINGS, y - SURROUNDINGS, width + 2 * SURROUNDINGS, height + 2 * SURROUNDINGS]
  return settle({ x: 0, y: 0, scale: Math.max(SMALLEST_READABLE, fittingScale(box, room)) }, box, room)
}

/** Centres a box on each axis on which it is not in view. A box too large for the room shows its beginning. */
export const reveal = (camera: Camera, box: Box, bounds: Box, room: Size): Camera =>
  byAxis(camera, room, (offset, length, spanOf) => {
    const [start, end] = spanOf(box)
    const [first, last] = spanOf(bounds)
    const isInView =
      offset + Math.max(first, start - SURROUNDINGS) >= 0 &&
      offset + Math.min(last, end + SURROUNDINGS) <= length
    if (isInView) return offset
    if (last - first <= length) return Math.round((length - first - last) / 2)
    const centred = Math.max((length - start - end) / 2, MARGIN - start)
    return Math.round(clamp(centred, length - MARGIN - last, MARGIN - first))
  })

export const pan = (camera: Camera, [dx, dy]: Point, bounds: Box, room: Size): Camera =>
  byAxis({ ...camera, x: camera.x + dx, y: camera.y + dy }, room, (offset, length, spanOf) => {
    const [start, end] = spanOf(bounds)
    return clamp(offset, HANDLE - end, length - HANDLE - start)
  })

/** Zooms, and keeps still what is at a point of the room. */
export function zoom(camera: Camera, factor: number, [x, y]: Point, bounds: Box, room: Size): Camera {
  const scale = clamp(camera.scale * factor, Math.min(0.5, fittingScale(bounds, room)), 4)
  const change = scale / camera.scale
  return pan({ scale, x: x + (camera.x - x) * change, y: y + (camera.y - y) * change }, [0, 0], bounds, room)
}
