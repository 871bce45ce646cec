import { nextTick, reactive } from 'vue'
import { FILE_LIMIT_BYTES, PARTS_HEADER, Refusal } from '#machines/choices/classroom.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { saveFile } from '#ui/download.ts'
import { call, send, SLOW } from '../api.ts'

/** Sent to the window when the server no longer knows the teacher. */
export const EXPIRED = 'crosshatch:expired'

export interface Task {
  isBusy: boolean
  /** What went wrong last time, or else what was done. */
  fault: string
  news: string
  /** Does nothing while other work is running. The work may resolve to the news. */
  run(work: () => Promise<string | void>): Promise<void>
}

export function useTask(): Task {
  const task: Task = reactive({
    isBusy: false,
    fault: '',
    news: '',
    async run(work: () => Promise<string | void>) {
      if (task.isBusy) return
      Object.assign(task, { isBusy: true, fault: '', news: '' })
      try {
        task.news = (await work()) ?? ''
      } catch (error) {
        if (error instanceof Refusal && error.status === 401) dispatchEvent(new Event(EXPIRED))
        task.fault = errorMessage(error)
          .replace(/^choices\.(\d)\.text/, (_, index) => `choice ${Number(index) + 1}`)
          .replace(/^./, (first) => first.toUpperCase())
      }
      task.isBusy = false
      // The work may have removed the button that began it.
      await nextTick()
      if (document.activeElement === document.body)
        document.querySelector<HTMLElement>('.admin')?.focus({ preventScroll: true })
    },
  })
  return task
}

export const ask = <T>(method: string, path: string, body?: object): Promise<T> =>
  call(method, path, body, SLOW)

export async function download(name: string, query = ''): Promise<string> {
  const response = await send('GET', `${name}.csv${query}`, undefined, SLOW)
  const parts = Number(response.headers.get(PARTS_HEADER))
  saveFile(`${name}.csv`, await response.blob())
  for (let part = 2; part <= parts; part++)
    saveFile(
      `${name}-${part}.csv`,
      await (await send('GET', `${name}.csv?part=${part}`, undefined, SLOW)).blob(),
    )
  return `Saved as ${name}.csv${parts > 1 ? ` and ${parts - 1} more, each small enough to import` : ''}.`
}

/** A server that refuses a large upload hangs up, and the browser would never show its reason. */
export function upload<T>(path: string, file: Blob): Promise<T> {
  if (file.size > FILE_LIMIT_BYTES)
    throw new RangeError(`The file is larger than ${FILE_LIMIT_BYTES / 1e6} MB.`)
  return ask('POST', path, file)
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value
