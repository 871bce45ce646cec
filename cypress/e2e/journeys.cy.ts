import { listJourneys } from '../../tests/journeys/index.ts'
import { cypressDriver } from '../driver.ts'

describe('journeys through every transition', () => {
  for (const { name, actions } of listJourneys()) {
    it(name, () => {
      for (const act of actions) act(cypressDriver)
    })
  }
})
