import type { Route } from '../visitor.ts'
import { choices, classroom } from './choices.ts'
import { daily } from './daily.ts'
import { link, live } from './friends.ts'
import { learn } from './learn.ts'
import { panel } from './panel.ts'
import { hangman, mole, typing, wheel } from './quick-games.ts'
import { past, review } from './review.ts'
import { rulebound } from './rulebound.ts'
import { offline, shell } from './shell.ts'
import { boards, computer, input, table } from './table.ts'

export const ROUTES: Record<string, Route> = {
  input,
  table,
  computer,
  boards,
  shell,
  offline,
  review,
  past,
  daily,
  learn,
  link,
  live,
  panel,
  mole,
  wheel,
  typing,
  hangman,
  rulebound,
  choices,
  classroom,
}
