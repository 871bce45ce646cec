// The parts of the shell that are not on the first screen, but must be there the moment that they are needed.
export { default as AppOverlay } from './AppOverlay.vue'
export { default as HiddenGame } from './notices/HiddenGame.vue'
export { default as OfflineNote } from './notices/OfflineNote.vue'
export { default as ProblemText } from './notices/ProblemText.vue'
export { default as UpdateBar } from './notices/UpdateBar.vue'
