import { HOME } from './home.ts'
import type { GameEntry } from './types.ts'

export const GAMES: readonly GameEntry[] = [
  HOME,
  {
    id: 'whack-a-mole',
    title: 'Whack-a-Mole',
    blurb: 'Thirty seconds. Nine holes.',
    load: () => import('./whack-a-mole/index.ts'),
  },
  {
    id: 'wheel',
    title: 'Wheel of Fortune',
    blurb: 'How long will $1,000 last?',
    load: () => import('./wheel/index.ts'),
  },
  {
    id: 'typing',
    title: 'Typing',
    blurb: 'Type the words before they land.',
    load: () => import('./typing/index.ts'),
  },
  {
    id: 'hangman',
    title: 'Hangman',
    blurb: 'Find the word, letter by letter.',
    load: () => import('./hangman/index.ts'),
  },
  {
    id: 'rulebound',
    title: 'Rulebound',
    blurb: 'Push the words. Change the rules.',
    load: () => import('./rulebound/index.ts'),
  },
  {
    id: 'choices',
    title: 'Choices',
    blurb: 'Stay safe online, one choice at a time.',
    load: () => import('./choices/index.ts'),
  },
]

/** An unknown id leads home. */
export const entryOf = (id: string | undefined): GameEntry => GAMES.find((entry) => entry.id === id) ?? HOME

export const routeOf = (entry: GameEntry): string => (entry === HOME ? '#/' : `#/${entry.id}`)
