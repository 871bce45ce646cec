import { existsSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { compareProjects } from '../diff/machines.ts'
import { copyRevision, findRevision, type Revision } from '../diff/revision.ts'
import { diffToText } from '../diff/text.ts'
import { foldersUp, showPath } from '../project/files.ts'
import { findMachines } from '../project/find.ts'
import type { Location, Project } from '../project/found.ts'
import { describeDoubts, warn } from '../project/report.ts'
import { print } from './print.ts'
import { UsageError } from './usage.ts'

export interface DiffOptions {
  format: 'text' | 'svg'
}

const NOTHING: Project = { machines: [], failures: [], files: [], skippedTests: [] }

/** Reads a path as it was, and names its files as they would be named in the work tree. */
async function findEarlier(revision: Revision, path: string): Promise<Project | undefined> {
  const folder = mkdtempSync(join(tmpdir(), 'statechart-diff-'))
  try {
    const cwd = copyRevision(revision, folder)
    const inCopy = join(cwd, relative(revision.top, path))
    if (!existsSync(inCopy)) return undefined
    const project = await findMachines([inCopy], { cwd, installedIn: revision.top })
    const move = <Found extends Location>(found: Found): Found => ({
      ...found,
      file: showPath(realpathSync('.'), join(revision.top, found.file)),
    })
    const machines = project.machines.map((machine) => ({
      ...move(machine),
      standIns: machine.standIns.map(move),
      brokenTargets: machine.brokenTargets.map(move),
    }))
    return { ...project, machines, failures: project.failures.map(move) }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export async function printDiff(ref: string, path: string, { format }: DiffOptions): Promise<void> {
  // The path may have been deleted since the revision, so the repository is found from the nearest folder that exists.
  const folder =
    foldersUp(resolve(path)).find((each) => existsSync(each) && statSync(each).isDirectory()) ?? '.'
  const revision = findRevision(ref, folder, path)
  const [before, after] = await Promise.all([
    findEarlier(revision, join(realpathSync(folder), relative(folder, path))),
    existsSync(path) ? findMachines([path]) : undefined,
  ])
  if (!before && !after)
    throw new UsageError(`cannot read ${path}: there is no such file or folder, now or in ${ref}`)

  const doubts = describeDoubts(after ?? NOTHING)
  const earlierDoubts = describeDoubts(before ?? NOTHING).filter((line) => !doubts.includes(line))
  warn([...doubts, ...earlierDoubts.map((line) => `in ${ref}, ${line}`)])

  const diffs = compareProjects(before ?? NOTHING, after ?? NOTHING)
  if (format === 'svg') return print(`${await (await import('../diff/picture.ts')).diffToSvg(diffs, ref)}\n`)
  if (diffs.length > 0) return print(`${diffToText(diffs)}\n`)
  const isAllRead = [before, after].every((project) => !project?.failures.length)
  warn([
    isAllRead
      ? `no machine has changed since ${ref}`
      : `none of the machines that could be read has changed since ${ref}`,
  ])
}
