// These share one lazy chunk. Use them through lazy.ts.
import './moods.css'

export { default as GoodbyeScreen } from '../GoodbyeScreen.vue'
export { default as ComputerCharacter } from './ComputerCharacter.vue'
export { default as ResultActions } from './ResultActions.vue'
export { default as ConfettiShower } from './ConfettiShower.vue'
