import type { SkippedEntry, Warning } from '#machines/choices/faults.ts'
import type { Reading } from '#machines/choices/reading.ts'
import { excerpt } from './text.ts'

/** What a reader says about its file, beside what it found there. */
export interface ReaderNotes {
  skipped: SkippedEntry[]
  warnings: Warning[]
  reading: Reading
}

type RowWarning = Extract<Warning, { values: { line: number; count: number } }>

/** The warnings about one file. Each kind is given once, however many rows it applies to. */
export class Warnings {
  readonly list: Warning[] = []

  add(warning: Warning): void {
    if (!this.list.some((other) => JSON.stringify(other) === JSON.stringify(warning))) this.list.push(warning)
  }

  addRow(code: RowWarning['code'], line: number, text: string): void {
    const earlier = this.list.find((other): other is RowWarning => other.code === code)
    if (earlier) earlier.values.count++
    else this.list.push({ code, values: { line, count: 1, text: excerpt(text) } })
  }
}
