/** Gives the coordinates for one view of a chart. */
export type LayOut = (request: never) => Promise<unknown>
