import { expect, test } from 'vitest'
import { MODELS } from './index.ts'
import { planRuns, uncovered } from './plan.ts'

test.each(MODELS)('the journeys take every transition of $machine.id', (model) => {
  expect(uncovered(model, planRuns(model))).toEqual(model.leftToUnitTests ?? [])
})

test('a transition that no step reaches is named', () => {
  const [model] = MODELS
  const lacking = {
    ...model,
    steps: (snapshot) => model.steps(snapshot).filter(({ event }) => event.type !== 'SKIP'),
  }
  expect(uncovered(lacking, planRuns(lacking))).toEqual(['splash: SKIP'])
})
