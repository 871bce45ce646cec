import type { Question } from '../rules/question.ts'
import { AI_FAKES } from './ai-fakes.ts'
import { BULLYING } from './bullying.ts'
import { DOWNLOADS } from './downloads.ts'
import { MISINFORMATION } from './misinformation.ts'
import { PASSWORDS } from './passwords.ts'
import { PRIVACY } from './privacy.ts'
import { SCAMS } from './scams.ts'
import { STRANGERS } from './strangers.ts'

/** The questions and their difficulties are model-written and model-labelled, for a teacher to look over. */
export const BUILT_IN: readonly Question[] = [
  ...PASSWORDS,
  ...SCAMS,
  ...PRIVACY,
  ...BULLYING,
  ...STRANGERS,
  ...MISINFORMATION,
  ...DOWNLOADS,
  ...AI_FAKES,
]
