import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine, AnyTransitionDefinition } from 'xstate'
import type { Moment, Step } from '../recorder/track.ts'
import { doubleOf, type Double, type Passes, type Position, type Run } from './double.ts'
import type { Explanation, Refusal, Verdict } from './explanation.ts'

const nothing = (): Explanation => ({ verdicts: [], taken: [], actions: [] })

const listVerdicts = (double: Double, tried: Run['tried']): Verdict[] =>
  tried.flatMap(([definition, isTrue]) => {
    const transition = double.describe(definition)
    return transition.guard ? { transition, guard: transition.guard, isTrue } : []
  })

const isSame = (a: readonly AnyTransitionDefinition[], b: readonly AnyTransitionDefinition[]): boolean =>
  a.length === b.length && a.every((transition, index) => transition === b[index])

export const isEmpty = ({ target, actions }: AnyTransitionDefinition): boolean =>
  !target && actions.length === 0

function refusalOf(double: Double, { tried, chosen }: Run): Refusal {
  const verdicts = listVerdicts(double, tried).filter(({ isTrue }) => !isTrue)
  if (verdicts.length > 0) return { code: 'guardsFalse', verdicts }
  return chosen[0] ? { code: 'ignored', state: chosen[0].source.key } : { code: 'notTaken' }
}

function foresee(snapshot: AnyMachineSnapshot, type: string, passes: Passes): Refusal | undefined {
  if (snapshot.status !== 'active') return { code: 'stopped' }
  const double = doubleOf(snapshot.machine as AnyStateMachine)
  const run = double.step(snapshot, type, passes)
  return run.chosen.every(isEmpty) ? refusalOf(double, run) : undefined
}

/** Says why a machine would do nothing with an event whatever its guards answer, if so. It runs no guard. */
export function refusalByChart(snapshot: AnyMachineSnapshot, type: string): Refusal | undefined {
  const refusal = foresee(snapshot, type, (transition) => !isEmpty(transition))
  return refusal?.code === 'guardsFalse' ? undefined : refusal
}

/** Says why a machine would do nothing with an event now, if so. It runs the machine's guards. */
export function refusalByGuards(snapshot: AnyMachineSnapshot, event: AnyEventObject): Refusal | undefined {
  const machine = snapshot.machine as AnyStateMachine
  const chosen = snapshot.status === 'active' ? machine.getTransitionData(snapshot, event) : []
  return foresee(snapshot, event.type, (transition) => chosen.includes(transition))
}

const isAlways = (step?: Step): boolean => step?.transitions[0]?.eventType === ''

/** Follows the steps of one moment with the double, and gathers what it does. */
class Retracing {
  readonly explanation = nothing()

  constructor(
    private readonly double: Double,
    private position: Position,
  ) {}

  /** Returns what the double did, which must be what the machine reported. */
  #step(type: string, transitions: Step['transitions']): Run {
    const run = this.double.step(this.position, type, (transition) => transitions.includes(transition))
    if (!isSame(run.chosen, transitions))
      throw new Error('The double took other transitions than the machine.')
    this.explanation.taken.push(...run.taken.map(this.double.describe))
    this.explanation.actions.push(...run.actions)
    return run
  }

  takeEvent({ event, transitions }: Step): Run {
    const run = this.#step(event.type, transitions)
    this.explanation.verdicts.push(...listVerdicts(this.double, run.tried))
    return run
  }

  /** XState leaves out an `always` that lost a conflict between regions, so its guard may have been true all the same. */
  tryAlways(transitions: Step['transitions']): void {
    const { tried } = this.#step('', transitions)
    const mayHaveLost = ([rival, isTrue]: Run['tried'][number]): boolean =>
      !isTrue &&
      isSame(
        this.double.step(this.position, '', (each) => each === rival || transitions.includes(each)).chosen,
        transitions,
      )
    // A state above several regions is asked once for each, and only one of its answers need have been yes.
    const passed = tried.filter(([{ guard }, isTrue]) => guard && isTrue).map(([transition]) => transition)
    const isUnsure =
      new Set(passed).size < passed.length || (transitions.length > 0 && tried.some(mayHaveLost))
    if (isUnsure) this.explanation.doubt = 'someGuards'
    const known = isUnsure ? transitions.map((transition): Run['tried'][number] => [transition, true]) : tried
    this.explanation.verdicts.push(...listVerdicts(this.double, known))
  }

  moveTo(position: Position): void {
    this.position = position
  }
}

/** XState tries `always` after every step, except one of its own that changed nothing. Unknown is undefined. */
function triesAlwaysAfter(step: Step, from: AnyMachineSnapshot | undefined): boolean | undefined {
  if (step.snapshot.status !== 'active') return false
  if (!isAlways(step)) return true
  return from && from !== step.snapshot
}

function retrace({ event, before, after, steps }: Moment, machine: AnyStateMachine): Explanation {
  const double = doubleOf(machine)
  let from = before as AnyMachineSnapshot | undefined
  const start = from ? undefined : double.enter()
  const retracing = new Retracing(double, start?.position ?? (from as Position))
  const { explanation } = retracing
  explanation.actions.push(...(start?.actions ?? []))

  let triesAlways: boolean | undefined = !from && (steps.length > 0 || after.status === 'active')
  let first: Run | undefined
  for (const step of [...steps, undefined]) {
    if (step && isAlways(step)) retracing.tryAlways(step.transitions)
    else {
      if (triesAlways) retracing.tryAlways([])
      if (triesAlways === undefined) explanation.doubt = 'someGuards'
      const run = step && retracing.takeEvent(step)
      first ??= run
    }
    if (!step) break
    // No snapshot is reported for the initial states, but a change of state shows that a step changed something.
    const hasMoved = JSON.stringify(step.snapshot.value) !== JSON.stringify(start?.position.value)
    triesAlways = triesAlwaysAfter(step, from) ?? (hasMoved || undefined)
    retracing.moveTo((from = step.snapshot))
  }

  // XState also tells a machine about itself, such as that a child has finished, and ignoring that is no refusal.
  const didNothing = steps.every(({ transitions }) => transitions.every(isEmpty))
  if (first && didNothing && !event.type.startsWith('xstate.'))
    return { ...explanation, taken: [], refusal: refusalOf(double, first) }
  return explanation
}

function explain(moment: Moment): Explanation {
  const { event, before, after, steps, isRestored } = moment
  if (before && before.status !== 'active') return { ...nothing(), refusal: { code: 'stopped' } }
  const { machine } = after as Partial<AnyMachineSnapshot>
  // A machine that is brought down by a child's error reports that as a step. One that throws reports nothing more.
  const hasThrown = after.status === 'error' && steps.at(-1)?.snapshot.status !== 'error'
  if (!machine || isRestored || event.type === 'xstate.stop') return nothing()
  if (hasThrown) return { ...nothing(), doubt: 'crash' }
  try {
    return retrace(moment, machine as AnyStateMachine)
  } catch {
    return { ...nothing(), doubt: 'unexpected' }
  }
}

/** Works out what a machine did with an event, from the transitions that it reported. */
export const explainMoment = (moment: Moment): Explanation => (moment.explanation ??= explain(moment))

/** Whether a moment is the one in which its actor crashed. */
export const isCrash = ({ before, after }: Moment): boolean =>
  after.status === 'error' && before?.status !== 'error'
