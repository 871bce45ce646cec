/** Paths on a 24 by 24 grid. */
export const HELP = 'M8 8.5a4 4 0 1 1 6.2 3.3C12.8 12.8 12 13.4 12 15m0 4.5v.1'
export const GROW = 'M14 4h6v6m0-6-6.5 6.5M10 20H4v-6m0 6 6.5-6.5'
export const SHRINK = 'M20 10h-6V4m0 6 6.5-6.5M4 14h6v6m0-6-6.5 6.5'
export const CLOSE = 'm6 6 12 12M18 6 6 18'
