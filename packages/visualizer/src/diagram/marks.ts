import { inject, provide, type InjectionKey } from 'vue'
import type { ChartPart } from '../chart/model.ts'

/** What the running machine and the person have marked on a chart. The diagram and the list both show it. */
export interface Marks {
  readonly active: string[]
  readonly taken: string[]
  readonly refused: string[]
  readonly pulse: number
  readonly selected?: ChartPart
}

interface Marking {
  marks: Marks
  select: (part: ChartPart) => void
  isSelected: (part: ChartPart) => boolean
}

const MARKING: InjectionKey<Marking> = Symbol('marking')

/** The marks must be reactive. Each part reads them for itself, so an event redraws only the parts that it changes. */
export function provideMarks(marks: Marks, select: Marking['select']): void {
  const isSelected = ({ kind, id }: ChartPart): boolean =>
    marks.selected?.kind === kind && marks.selected.id === id
  provide(MARKING, { marks, select, isSelected })
}

export function useMarks(): Marking {
  const marking = inject(MARKING)
  if (!marking) throw new Error('The parts of a chart must be inside a ChartView.')
  return marking
}
