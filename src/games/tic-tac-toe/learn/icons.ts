/** Stroked paths on a 24 x 24 grid. */
export const EYE = 'M2 12q10-14 20 0-10 14-20 0m12 0a2 2 0 1 0-4 0 2 2 0 0 0 4 0'
export const FINGER = 'M8 14V4.5a2 2 0 0 1 4 0V10l6 1.2q2 .5 2 2.8 0 4-2 7H9l-5-6q1.5-2.5 4 0'
export const EXCLAMATION = 'M12 4v10m0 5.5v0'
export const SKIP = 'm4 6 7 6-7 6m9-12 7 6-7 6'
export const PLAY = 'M8 5v14l11-7z'
