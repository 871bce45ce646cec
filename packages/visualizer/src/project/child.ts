// This is the process in which a project's code runs. ./run/scope.ts explains how little of it does.
import { writeFileSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { notePlaces } from '../sources/registry.ts'
import { hideInsertions } from './code/instrument.ts'
import { Library } from './code/library.ts'
import { readText, showPath } from './files.ts'
import type { Location } from './found.ts'
import { MESSAGE_DESCRIPTOR, type Message, type Request } from './messages.ts'
import { describeFailure } from './read/failure.ts'
import { readSeed } from './read/seed.ts'
import { listSeeds, mayHoldSeed, type Seed } from './read/seeds.ts'
import { installGuards } from './run/guards.ts'

const send = (message: Message): void => writeFileSync(MESSAGE_DESCRIPTOR, `${JSON.stringify(message)}\n`)

const request = (await json(process.stdin)) as Request
const begun = new Set(request.begun)
const library = new Library(request, send)
const exit = process.exit.bind(process)

/** Tells the parent what is being done, so that it knows what to blame and to pass over if this process dies. */
async function perform(task: string, location: Location, work: () => Promise<void> | void): Promise<void> {
  if (begun.has(task)) return
  send({ type: 'begin', task, location })
  send({ type: 'resume' })
  try {
    await work()
  } catch (error) {
    send({ type: 'failure', failure: { ...location, ...describeFailure(error) } })
  }
  send({ type: 'pause' })
}

async function readFile(file: string): Promise<void> {
  const shown = showPath(request.cwd, file)
  // If an earlier process got no further than the file itself, parsing it may be what ended that process.
  if (begun.has(file) && !begun.has(`${file} 0`)) return
  if (!begun.has(file)) send({ type: 'begin', task: file, location: { file: shown, line: 1 } })
  let seeds: Seed[] = []
  try {
    seeds = library.untimed(() => listSeeds(library, library.parse(file)))
  } catch (error) {
    if (request.entry || readText(file).includes('createMachine'))
      send({ type: 'failure', failure: { file: shown, line: 1, ...describeFailure(error) } })
  }
  send({ type: 'pause' })
  for (const [index, seed] of seeds.entries())
    await perform(`${file} ${index}`, { file: shown, line: seed.line }, async () => {
      for (const machine of await readSeed(library, seed)) send({ type: 'machine', machine })
    })
}

notePlaces()
hideInsertions()
installGuards()
for (const [file, text] of library.texts)
  if (request.entry || mayHoldSeed(library, text)) await readFile(file)
send({ type: 'end' })
exit()
