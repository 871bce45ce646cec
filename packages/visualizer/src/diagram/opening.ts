import type { Layout } from '../chart/layoutSource.ts'
import { listStates, type ChartState } from '../chart/model.ts'
import { foldedAtFirst } from '../layout/folding.ts'
import { canFold, type Size } from '../layout/rows.ts'
import { fitsAtFullSize } from './camera.ts'

/** A chart with no more states than this is easier to pan than to unfold. */
const FEW = 16
/** So little fits a room smaller than this that it is better to follow the active state. */
const SMALLEST_ROOM: Size = { width: 600, height: 400 }
/** A chart that is folded down to fewer states than this says nothing. */
const FEWEST_SHOWN = 4
/** Each try is a layout, which the person waits for. */
const MOST_TRIES = 12

/**
 * The states to fold so that a chart opens whole in its room. They are unfolded one by one while the chart still fits,
 * the active ones first. If even the outermost states do not fit, folding them would gain nothing, and it is not done.
 */
export async function foldedToFit(
  chart: ChartState,
  active: string[],
  room: Size,
  layOut: (folded: string[]) => Promise<Layout>,
): Promise<string[]> {
  const usual = foldedAtFirst(chart)
  const [, ...states] = listStates(chart)
  if (states.length <= FEW || room.width < SMALLEST_ROOM.width || room.height < SMALLEST_ROOM.height)
    return usual

  const fits = async (folded: string[]): Promise<boolean> =>
    (await layOut(folded)).states.slice(0, 1).every((box) => fitsAtFullSize(box, room))
  let folded = states.filter(canFold).map(({ path }) => path)
  if ((await fits(usual)) || !(await fits(folded))) return usual

  const waiting = chart.children.filter(canFold)
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const firstActive = waiting.findIndex(({ path }) => active.includes(path))
    const [next] = waiting.splice(Math.max(firstActive, 0), 1)
    if (!next) break
    const fewer = folded.filter((path) => path !== next.path)
    if (!(await fits(fewer))) continue
    folded = fewer
    waiting.push(...next.children.filter(canFold))
  }
  const shown = (await layOut(folded)).states.length - 1
  return shown < FEWEST_SHOWN ? usual : folded
}
