import { expect, test } from '@playwright/test'
import { expectAccessible } from '../../../../tests/browser/support/axe.ts'
import { openPage } from './support.ts'

const start = (config, implementations = '{}', options = '') => `
  window.actor = createActor(createMachine(${config}, ${implementations}), { inspect: createVisualizer(${options}).inspect })
  actor.subscribe({ error() {} })
  actor.start()`

const events = (panel) => panel.getByRole('group', { name: 'Events' })
const log = (panel) => panel.getByRole('list', { name: 'Log' })
const context = (page) => page.evaluate('actor.getSnapshot().context')

for (const xstate of ['xstate-oldest', 'xstate'])
  test(`with ${xstate}, a crashed actor shows its event, error, cause and stack`, async ({ page }) => {
    const panel = await openPage(
      page,
      `function readProfile() { throw Object.assign(new TypeError('No user.', { cause: new Error('The session ended.') }), { status: 401 }) }
      ${start(`{ id: 'profile', initial: 'a', states: { a: { on: { GO: { target: 'b', actions: assign(() => readProfile()) } } }, b: {} } }`)}`,
      { xstate },
    )
    await events(panel).getByRole('button', { name: 'GO' }).click()
    await expect(panel.locator('[data-actor-id]')).toHaveAttribute('data-status', 'error')
    await expect(panel.getByRole('alert')).toContainText(
      /profile crashed on GO.*TypeError: No user\..*status: 401.*at readProfile.*Cause: Error: The session ended\./s,
    )
    await expect(panel.locator('[data-state-id][aria-current="true"]')).toHaveAttribute('data-state-id', 'a')
    await expect(log(panel)).toContainText(/GO\s*crashed.*does not report which guards and actions ran/s)
    await expectAccessible(page, 'a crash')
    await panel.getByRole('slider', { name: 'History' }).press('Home')
    await expect(panel.getByRole('alert')).toBeHidden()
  })

test('an error’s getters wait to be asked, and a stack that is no text is a field', async ({ page }) => {
  const panel = await openPage(
    page,
    `window.calls = 0
    class Invalid { stack = ['a']; get message() { return calls++, 'Too short.' } get cause() { calls++ } }
    ${start(`{ entry() { throw new Invalid() } }`)}`,
  )
  const report = panel.getByRole('alert')
  await expect(report).toContainText(/Invalid.*stack: \["a"\]/s)
  expect(await page.evaluate('calls')).toBe(0)
  await report.getByRole('button', { name: 'Run the getter message' }).click()
  await expect(report).toContainText('Too short.')
})

test('a promise that has ended shows its input and its output', async ({ page }) => {
  const panel = await openPage(
    page,
    start(
      `{ invoke: { id: 'price', src: 'price', input: { item: 'tea' } } }`,
      `{ actors: { price: fromPromise(async () => ({ pence: 120 })) } }`,
    ),
  )
  await panel.locator('[data-actor-id="price"][data-status="done"]').click()
  await expect(panel.getByRole('group', { name: 'price', exact: true })).toContainText(
    /Promise actor, done.*input: \{item: "tea"\}.*output: \{pence: 120\}/s,
  )
})

test('the panel runs no guard, and each assign once', async ({ page }) => {
  const panel = await openPage(
    page,
    `window.calls = { guard: 0, assign: 0 }
    ${start(`{ on: { ADD: { actions: assign({ count: () => ++calls.assign }) }, SUBMIT: { guard: () => ++calls.guard < 0, actions() {} } } }`)}`,
  )
  await events(panel).getByRole('button', { name: 'ADD' }).click()
  await expect(log(panel)).toContainText('ADD')
  expect(await page.evaluate('calls')).toEqual({ guard: 0, assign: 1 })
  await events(panel).getByRole('button', { name: 'SUBMIT' }).click()
  await expect(log(panel)).toContainText('The guard ++calls.guard < 0 is false.')
  expect(await page.evaluate('calls')).toEqual({ guard: 1, assign: 1 })
})

test('a button asks for a payload that it has not seen, and then repeats the last one', async ({ page }) => {
  const panel = await openPage(
    page,
    start(
      `{ context: { name: 'Ann' }, on: { SET_NAME: { actions: assign({ name: ({ event }) => event.name }) }, CLEAR: { actions: assign({ name: '' }) } } }`,
    ),
  )
  const [button, box] = [
    events(panel).getByRole('button', { name: 'SET_NAME' }),
    panel.getByLabel('Event as JSON'),
  ]
  await button.click()
  await expect(box).toHaveValue('{"type":"SET_NAME","name":""}')
  await expect(box).toBeFocused()
  expect(await context(page)).toEqual({ name: 'Ann' })
  await page.evaluate(`actor.send({ type: 'SET_NAME', name: 'Bo' }), actor.send({ type: 'CLEAR' })`)
  await expect(button).toHaveAttribute('title', /Bo/)
  await button.click()
  expect(await context(page)).toEqual({ name: 'Bo' })
})

test('a DOM event that is sent as it is shows its fields, and its button repeats them', async ({ page }) => {
  const panel = await openPage(
    page,
    `${start(`{ context: { seen: [] }, on: { click: { actions: assign({ seen: ({ context, event }) => [...context.seen, event.clientX] }) } } }`)}
    actor.send(new MouseEvent('click', { clientX: 7 }))`,
  )
  await expect(log(panel)).toContainText('clientX: 7')
  await events(panel).getByRole('button', { name: 'click' }).click()
  expect(await context(page)).toEqual({ seen: [7, 7] })
})

test('with pure guards a button is dimmed, and no button moves', async ({ page }) => {
  const panel = await openPage(
    page,
    start(
      `{ context: { count: 0 }, on: { UNDO: { guard: 'canUndo', actions: assign({ count: 0 }) }, ADD: { actions: assign({ count: 1 }) } } }`,
      `{ guards: { canUndo: ({ context }) => context.count > 0 } }`,
      '{ pure: true }',
    ),
  )
  const [undo, add] = ['UNDO', 'ADD'].map((name) => events(panel).getByRole('button', { name }))
  await expect(undo).toHaveAttribute('data-dimmed')
  await expect(events(panel)).toContainText('UNDO: The guard canUndo is false.')
  await add.scrollIntoViewIfNeeded()
  const places = [await undo.boundingBox(), await add.boundingBox()]
  await add.click()
  await expect(undo).not.toHaveAttribute('data-dimmed')
  expect([await undo.boundingBox(), await add.boundingBox()]).toEqual(places)
})

test('a change made in place is never called no change', async ({ page }) => {
  const panel = await openPage(
    page,
    start(
      `{ context: { list: [] }, on: { PUSH: { actions: assign({ list: ({ context }) => (context.list.push(1), context.list) }) } } }`,
    ),
  )
  await events(panel).getByRole('button', { name: 'PUSH' }).click()
  await expect(log(panel)).toContainText('A change made in place cannot be seen.')
})

test('a flood leaves the earlier events in the log, which says how many it has dropped', async ({ page }) => {
  const panel = await openPage(
    page,
    `${start(`{ on: { '*': { actions() {} } } }`)}
    actor.send({ type: 'LOGIN' })
    for (let x = 0; x < 2000; x++) actor.send({ type: 'MOVE', x })`,
  )
  await expect(log(panel)).toContainText(
    /MOVE 1999.*Show more MOVE \(438 left\).*no longer kept: 1550.*LOGIN/s,
  )
})

test('a panel that hears nothing, as under XState 4, names the versions that it needs', async ({ page }) => {
  const panel = await openPage(page, 'createVisualizer(); createActor(createMachine({})).start()')
  await expect(panel).toContainText('No actor has reported yet. The panel needs XState 5.7')
})

test('an XState that is not supported gets one line', async ({ page }) => {
  const panel = await openPage(
    page,
    `${start(`{ initial: 'a', states: { a: {} } }`)}; actor.send({ type: 'GO' })`,
    { xstate: 'xstate-too-old' },
  )
  await expect(panel.getByRole('alert')).toContainText('needs XState 5.7 or a later 5.x')
})
