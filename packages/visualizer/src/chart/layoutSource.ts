import type { ChartState } from './model.ts'

export type Box = [x: number, y: number, width: number, height: number]
export type Point = [x: number, y: number]

/** One way of looking at a chart. */
export interface View {
  /** The paths of the states whose insides are hidden. */
  folded: string[]
  /** Whether actions, invoked actors and transitions that change no state are written out. */
  hasDetails: boolean
  /** The shape of the room that the drawing should suit. */
  shape: 'wide' | 'tall'
}

export interface Route {
  /** The two ends of an arrow, and the corners between them. */
  points: Point[]
  label?: Box
  /** Only a stub has this. It ends here, at its target's name, and not at the state itself. */
  target?: Box
}

/** Coordinates only. Every word comes from the chart. */
export interface Layout {
  /** In the order of `listStates`, without the states that are folded away. The first box holds all the others. */
  states: Box[]
  /** By arrow id. */
  routes: Record<string, Route>
}

/** Gives the coordinates for one view of a chart. All that goes in and comes out is plain data. */
export type LayOut = (chart: ChartState, view: View) => Promise<Layout>
