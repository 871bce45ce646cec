import type { Failure, FoundMachine, Project } from '../../project/found.ts'
import type { ServedMachine, ServedProject } from '../../simulator/served.ts'

type Likeness = (old: FoundMachine, now: FoundMachine) => boolean

/** The ways to know a machine again after an edit, the surest first. */
const LIKENESSES: Likeness[] = [
  (old, now) => old.file === now.file && old.id === now.id && String(old.names) === String(now.names),
  (old, now) => old.file === now.file && old.id === now.id,
  (old, now) => old.file === now.file && old.names.some((name) => now.names.includes(name)),
  (old, now) => old.file === now.file && old.line === now.line,
]

function pairUp(before: ServedMachine[], machines: FoundMachine[]): Map<FoundMachine, ServedMachine> {
  const pairs = new Map<FoundMachine, ServedMachine>()
  const left = new Set(before)
  for (const isLike of LIKENESSES) {
    for (const machine of machines) {
      const old = !pairs.has(machine) && [...left].find((each) => isLike(each, machine))
      if (!old) continue
      pairs.set(machine, old)
      left.delete(old)
    }
  }
  return pairs
}

/** The failures that can explain why a machine is missing: those in its file, or else those that came as it went. */
function blame(machine: ServedMachine, before: Failure[], now: Failure[]): Failure[] {
  const own = now.filter(({ file }) => file === machine.file)
  const isIn = (list: Failure[], { file }: Failure): boolean => list.some((other) => other.file === file)
  if (own.length > 0) return own
  return now.filter((failure) =>
    machine.brokenBy ? isIn(machine.brokenBy, failure) : !isIn(before, failure),
  )
}

/** An imported file that has just broken leaves stand-ins in a chart, where a broken file of its own leaves no chart. */
const findBrokenImports = (old: FoundMachine, now: FoundMachine): Failure[] =>
  now.standIns
    .filter(
      ({ what }) => what.includes('cannot be loaded') && !old.standIns.some((each) => each.what === what),
    )
    .map(({ file, line, what }) => ({ file, line, reason: `It needs ${what}` }))

/** Brings what is served up to date. Machines keep their keys, and one whose source is broken keeps its last chart. */
export function revise(before: ServedProject, { machines, failures }: Project): ServedProject {
  const pairs = pairUp(before.machines, machines)
  const keys = new Set(before.machines.map(({ key }) => key))
  function newKey({ file, id }: FoundMachine): string {
    let key = `${file} ${id}`
    for (let count = 2; keys.has(key); count++) key = `${file} ${id} ${count}`
    keys.add(key)
    return key
  }

  const read = machines.map((machine): ServedMachine => {
    const old = pairs.get(machine)
    if (!old) return { ...machine, key: newKey(machine) }
    const brokenBy = findBrokenImports(old, machine)
    return brokenBy.length > 0 ? { ...old, brokenBy } : { ...machine, key: old.key }
  })
  const broken = before.machines
    .filter((old) => !read.some(({ key }) => key === old.key))
    .map((old) => ({ ...old, brokenBy: blame(old, before.failures, failures) }))
    .filter(({ brokenBy }) => brokenBy.length > 0)
  const all = [...read, ...broken].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
  return { path: before.path, machines: all, failures }
}
