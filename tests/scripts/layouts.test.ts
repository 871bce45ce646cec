import { machines } from '#scripts/chart/machines.ts'
import { testDrawings } from '../../packages/visualizer/tests/diagram/drawings.ts'

testDrawings(machines)
