import type { AnyMachineSnapshot } from 'xstate'
import { INLINE_GUARD } from '../chart/names.ts'
import { errorMessage } from '../errors.ts'
import { refusalByChart } from '../explain/explain.ts'
import { partKey } from '../source/definitions.ts'
import { t } from '../text/simulator.ts'
import type { Question } from './conditions.ts'
import { isEndlessLoop } from './machine.ts'
import type { Prospect, Simulation } from './simulation.ts'

export interface MoveButton {
  type: string
  label: string
  /** What a press would do. */
  outcome: string
  effect: 'moves' | 'stays' | 'nothing' | 'crashes' | 'loops'
}

export interface GuardChoice {
  name: string
  label: string
  answer: boolean
  /** Whether one of the moves on offer depends on it. */
  matters: boolean
}

/** All that the simulator's controls show. */
export interface Situation {
  stepCount: number
  moves: { buttons: MoveButton[]; ending?: string }
  guards: GuardChoice[]
}

function describeOutcome(
  { kind, type, next, error, isTaken, mayGoOn }: Prospect,
  simulation: Simulation,
): Pick<MoveButton, 'outcome' | 'effect'> {
  if (isEndlessLoop(error)) return { outcome: t('outcome.loops'), effect: 'loops' }
  if (!next) return { outcome: t('outcome.throws', { cause: errorMessage(error) }), effect: 'crashes' }
  if (next.status === 'error') return { outcome: t('outcome.crashes'), effect: 'crashes' }
  const hedge = (outcome: string): string => (mayGoOn ? t('outcome.unsure', { outcome }) : outcome)
  const states = simulation.nameStates(next, simulation.snapshot)
  if (states) return { outcome: hedge(t('outcome.leads', { states })), effect: 'moves' }
  if (isTaken) return { outcome: hedge(t('outcome.stays')), effect: 'stays' }
  const isIgnored = kind !== 'always' && refusalByChart(simulation.snapshot, type)
  return { outcome: t(isIgnored ? 'outcome.ignored' : 'outcome.blocked'), effect: 'nothing' }
}

function labelOf({ name, guard }: Question, { source }: Simulation): string {
  // Only its place tells a person which inline guard this is.
  const line = name.startsWith(INLINE_GUARD) && source.sources[partKey({ kind: 'guard', id: guard })]?.line
  return line ? t('guards.placed', { name, line }) : name
}

function describeEnding({ status, error }: AnyMachineSnapshot): string {
  if (status === 'error') return t(isEndlessLoop(error) ? 'end.loops' : 'end.error')
  return t(status === 'done' ? 'end.done' : 'end.stuck')
}

export function readSituation(simulation: Simulation): Situation {
  const { snapshot, script, questions } = simulation
  const prospects = simulation.prospects()
  const buttons = prospects.map((prospect) => ({
    type: prospect.type,
    label: t(`move.${prospect.kind}`, prospect),
    ...describeOutcome(prospect, simulation),
  }))
  return {
    stepCount: script.steps.length,
    moves: { buttons, ending: buttons.length === 0 ? describeEnding(snapshot) : undefined },
    guards: questions.map((question) => ({
      name: question.name,
      label: labelOf(question, simulation),
      answer: simulation.answerTo(question.name),
      matters: prospects.some(({ asks }) => asks.has(question.name)),
    })),
  }
}
