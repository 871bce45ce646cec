import { reactive } from 'vue'
import { Refusal } from '../../../../machines/choices/classroom.ts'
import { reasonOf } from '../../../../machines/core/errors.ts'
import { saveFile } from '../../../ui/download.ts'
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
        task.fault = reasonOf(error).replace(/^./, (first) => first.toUpperCase())
      }
      task.isBusy = false
    },
  })
  return task
}

export const ask = <T>(method: string, path: string, body?: object): Promise<T> =>
  call(method, path, body, SLOW)

export async function download(path: string, name: string): Promise<string> {
  saveFile(name, await (await send('GET', path, undefined, SLOW)).blob())
  return `Saved as ${name}.`
}

const FILE_LIMIT_MB = 5

/** A server that refuses a large upload hangs up, and the browser would never show its reason. */
export function upload<T>(path: string, file: Blob): Promise<T> {
  if (file.size > FILE_LIMIT_MB * 1e6) throw new RangeError(`The file is larger than ${FILE_LIMIT_MB} MB.`)
  return ask('POST', path, file)
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value

/** The chosen file. The input is emptied, or choosing the same file again would go unnoticed. */
export function takeFile(event: Event): File | undefined {
  const input = event.target as HTMLInputElement
  const file = input.files?.[0]
  input.value = ''
  return file
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`
