import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { createJobPool } from '#server/classroom/jobs/pool.ts'
import { RefusedRequest } from '#server/classroom/refusal.ts'
import { newFolder } from '../cli/support.ts'
import { makeQuestion, onEachDatabase } from './support.ts'

const NO_INPUT = { query: {}, file: new Uint8Array() }
const IDLE_MS = 1

function startPool(script, location, idleMs) {
  const pool = createJobPool(pathToFileURL(script), location, idleMs)
  onTestFinished(() => pool.close())
  return pool
}

/** A pool whose jobs say which thread ran them, and how many were running there. `grow` fills the heap, and two others are refused. */
function startProbe(idleMs) {
  const script = join(newFolder(), 'probe.mjs')
  writeFileSync(
    script,
    `import { setImmediate } from 'node:timers/promises'
    import { threadId } from 'node:worker_threads'
    let running = 0
    export default async function ({ name }) {
      for (const kept = []; name === 'grow'; ) kept.push(Array(1000).fill(0))
      if (name === 'locked') return { refusal: { status: 503, fault: { code: 'databaseBusy' } } }
      if (name === 'empty') return { refusal: { status: 400, fault: { code: 'emptyFile' } } }
      running++
      await setImmediate()
      return { output: { threadId, running: running-- } }
    }`,
  )
  return startPool(script, {}, idleMs)
}

test('jobs share one thread, and run one at a time', async () => {
  const pool = startProbe()
  const outputs = await Promise.all([1, 2, 3].map(() => pool.run('look')))
  expect(outputs).toEqual(Array(3).fill({ threadId: outputs[0].threadId, running: 1 }))
})

test('a job that runs out of memory fails alone, and those behind it still run', async () => {
  const pool = startProbe()
  const [grown, next] = await Promise.allSettled([pool.run('grow'), pool.run('look')])
  expect([grown.reason.code, next.status]).toEqual(['ERR_WORKER_OUT_OF_MEMORY', 'fulfilled'])
})

test('jobs that queued behind a storage failure are refused with it, but not those behind a bad file', async () => {
  const pool = startProbe()
  const results = await Promise.allSettled(['empty', 'look', 'locked', 'look'].map((name) => pool.run(name)))
  expect(results.map(({ reason }) => reason?.status)).toEqual([400, undefined, 503, 503])
  await expect(pool.run('look')).resolves.toMatchObject({ running: 1 })
})

test('an idle thread is ended, and the next job starts another', async () => {
  const pool = startProbe(IDLE_MS)
  const first = await pool.run('look')
  await expect.poll(async () => (await pool.run('look')).threadId).not.toBe(first.threadId)
})

test('closing waits for the jobs under way', async () => {
  const pool = startProbe()
  const jobs = Promise.all([pool.run('look'), pool.run('look')])
  await pool.close()
  expect(await jobs).toHaveLength(2)
})

onEachDatabase((open) => {
  test('the built jobs store, refuse and reply, across the end of their thread', async () => {
    const { location, teacher } = await open()
    const pool = startPool('dist-cli/classroom-jobs.js', location, IDLE_MS)
    const run = async (name, input) =>
      JSON.parse(new TextDecoder().decode((await pool.run(name, { ...NO_INPUT, ...input })).body))

    const file = Buffer.from(JSON.stringify({ set: 'own', questions: [makeQuestion('From the thread')] }))
    expect(await run('importQuestions', { file })).toEqual({ imported: 1 })
    // Timers fire in order, so the thread has been told to end by the time that this one does.
    await sleep(50 * IDLE_MS)
    await teacher.ok('POST', 'questions', makeQuestion('From the server'))
    expect((await run('listQuestions')).slice(-2).map(({ text }) => text)).toEqual([
      'From the thread',
      'From the server',
    ])

    const refusal = await run('previewQuestions').catch((error) => error)
    expect(refusal).toBeInstanceOf(RefusedRequest)
    expect(refusal).toMatchObject({ status: 400, field: 'file', fault: { code: 'emptyFile' } })
  })
})
