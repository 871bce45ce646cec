/** Stroked paths on a 24 x 24 grid. */
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1'
export const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2'
export const FLAG = 'M6 21V4q3-2 6 0t7 0v9q-4 2-7 0t-6 0'
export const TICK = 'm5 13 5 5 9-12'
export const LEAVE = 'M10 4H5v16h5m5-12 4 4-4 4m4-4H10'
