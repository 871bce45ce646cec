import { readFileSync } from 'node:fs'

// These read /proc, so they work only on Linux.

export const peakMegabytes = (pid?: number): number =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6

/** The processor time of all a process's threads, which /proc counts in hundredths of a second. */
export function processorMs(pid?: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ')
  return 10 * (Number(fields[11]) + Number(fields[12]))
}

/** A process, and all those that it has started. */
export function familyOf(pid?: number): number[] {
  if (pid === undefined) return []
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []
  return [pid, ...children.flatMap((child) => familyOf(Number(child)))]
}
