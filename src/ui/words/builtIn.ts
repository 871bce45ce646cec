export { default as BUILT_IN_WORDS } from 'virtual:words'

export const WORD_LIST_ICON = 'M4 6h16M4 12h10M4 18h7m7-4v6m-3-3h6'
