/** Stroked paths on a 24 x 24 grid. The first screen shows none of these, so they stay out of the first load. */
export const DOWNLOAD = 'M12 4v11m-5-5 5 5 5-5M5 20h14'
export const UPLOAD = 'M12 15V4M7 9l5-5 5 5M5 20h14'
export const PAUSE = 'M6 12v0m6 0v0m6 0v0'
export const PROMPT = 'm4 6 6 6-6 6m9 0h7'
export const PICTURE = 'M4 5h16v14H4zm0 11 5-5 7 8m0-10v0'
export const BIN = 'M4 7h16M9 4h6M6 7l1 13h10l1-13'
export const ERASER = 'M9 20l-5-5L15 4l6 6-10 10h9M9 10l6 6'
export const CUT = 'M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4'
