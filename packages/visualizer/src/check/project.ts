import { readFileSync } from 'node:fs'
import type { FindSource } from '../chart/model.ts'
import type { BrokenTarget, FoundMachine, Location } from '../project/found.ts'
import { partKey } from '../source/definitions.ts'
import { guessTarget, withGuesses } from './guess.ts'
import { checkChart, placeOf } from './check.ts'
import { nameState, type Finding } from './finding.ts'
import { isIgnored, readIgnores } from './ignores.ts'

export type LocatedFinding = Finding & Location

/** A broken target is no part of the chart, so it has no source, and its comment is read from the file. */
function isSilenced({ file, line }: BrokenTarget): boolean {
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, line)
  return isIgnored('missing-target', readIgnores(lines.join('\n'), ''))
}

/** The findings in a machine from a project. There are none if a stand-in has reached it, since its chart may be wrong. */
export function checkMachine(machine: FoundMachine): LocatedFinding[] {
  if (machine.standIns.length > 0) return []
  const findSource: FindSource = (part) => machine.sources[partKey(part)]
  const inChart = checkChart(withGuesses(machine.chart, machine.brokenTargets), findSource)
    .filter(({ rule, state }) => rule !== 'unreachable-state' || !machine.openStates?.includes(state))
    .map((finding): LocatedFinding => {
      const { file, line } = placeOf(finding, findSource) ?? {}
      const location = file && line ? { file, line } : { file: machine.file, line: machine.line }
      return { ...location, ...finding }
    })
  const broken = machine.brokenTargets
    .filter((each) => !isSilenced(each))
    .map(({ file, line, state, target }): LocatedFinding => {
      const guess = guessTarget(machine.chart, target)
      const hint = guess === undefined ? '' : ` The nearest state is ${nameState(guess)}.`
      const message = `In ${nameState(state)}, the target "${target}" does not exist.${hint}`
      return { file, line, rule: 'missing-target', part: { kind: 'state', id: state }, state, message }
    })
  return [...broken, ...inChart]
}
