export const LEVELS_A_PAGE = 24
export const SETS_A_PAGE = 4
