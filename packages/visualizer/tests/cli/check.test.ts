import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newFolder, statechart } from './support.ts'

function write(files, cwd = newFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  return cwd
}

const machine = (config, before = '') =>
  `import { createMachine } from 'xstate'; ${before}\ncreateMachine(${config})`

describe('check', () => {
  const check = (files) => statechart(['check', ...Object.keys(files)], { cwd: write(files) })
  const places = ({ stdout }) => stdout.match(/^\S+ [a-z-]+(?=:)/gm)

  test('each finding has its file and line, and a misspelt target is one finding', () => {
    const result = check({
      'a.ts': machine(`{ initial: 'cart', states: {
        cart: { on: { FIX: 'mendng', SPIN: 'one', PAY: [
          { target: 'paying' },
          { guard: 'isFree', target: 'paying' },
        ] } },
        paying: {
          invoke: { src: 'charge', onDone: 'cart' } },
        refunded: {},
        mending: {},
        one: { always: 'two' },
        two: { always: 'one' },
      } }`),
      'b.ts': machine(`{ initial: 'gone', states: { here: {} } }`),
    })
    expect(places(result)).toEqual([
      'a.ts:3: missing-target',
      'a.ts:5: shadowed-transition',
      'a.ts:8: unhandled-error',
      'a.ts:9: unreachable-state',
      'a.ts:11: always-loop',
      'b.ts:2: missing-target',
    ])
    expect(result).toMatchObject({ status: 1, stderr: '' })
  })

  test('comments silence findings', () => {
    const text = machine(`{ initial: 'a', states: {
      // statechart-ignore missing-target
      a: { on: { GO: 'nowhere' } },
      b: {}, // statechart-ignore unreachable-state: a snapshot starts here.
    } }`)
    expect(check({ 'a.ts': text })).toMatchObject({ status: 0, stdout: '', stderr: '' })
  })

  test('a chart that a stand-in has reached is not checked, and that is said', () => {
    const text = machine(
      `{ initial: 'a', states: { a: { on: ways }, b: {} } }`,
      `import { ways } from 'absent'`,
    )
    expect(check({ 'a.ts': text })).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/absent[^]*not checked/),
    })
  })

  test('a state that other arguments lead to is not dead, but one that no argument decides is', () => {
    const make = (parameters, initial, a, call = '') =>
      `import { createMachine } from 'xstate'; export const make = (${parameters}) => createMachine({ initial: ${initial}, states: { a: ${a}, b: {} } }); ${call}`
    const result = check({
      'default.ts': make(`first = 'a'`, 'first', '{}'),
      'flag.ts': make('isAdmin = false', `'a'`, `{ on: isAdmin ? { GO: 'b' } : {} }`),
      'called.ts': make('first', 'first', '{}', `make('a'); make('b')`),
      'delay.ts': make('ms = 5', `'a'`, `{ after: { [ms]: 'a' } }`),
      'wait.ts': make('ms', `'a'`, `{ after: { [ms]: 'a' } }`, 'make(5)'),
    })
    expect(places(result)).toEqual(['delay.ts:1: unreachable-state', 'wait.ts:1: unreachable-state'])
    expect(result.stderr).toBe('')
  })

  test('an actor that is missing, or that is provided as a machine, is not taken for a promise', () => {
    const invoking = (src) =>
      `{ initial: 'a', states: { a: { invoke: { src: ${src}, onDone: 'b' } }, b: {} } }`
    const result = check({
      'missing.ts': machine(invoking('child'), `import { child } from 'absent'`),
      'provided.ts': `${machine(invoking(`'child'`))}.provide({ actors: { child: createMachine({}) } })`,
    })
    expect(result).toMatchObject({ status: 0, stdout: '', stderr: '' })
  })

  test('a file that cannot be read fails the check, and does not stop the others', () => {
    const result = check({
      'a.ts': machine('{ oops: ( }'),
      'b.ts': machine(`{ initial: 'a', states: { a: {}, b: {} } }`),
    })
    expect(places(result)).toEqual(['b.ts:2: unreachable-state'])
    expect(result.stderr).toMatch(/^statechart: a\.ts:\d+: cannot read/)
    expect(check({ 'a.ts': machine('{ oops: ( }') }).status).toBe(1)
  })
})

describe('diff', () => {
  const door = machine(
    `{ id: 'door', initial: 'shut', entry: [() => log({ target: 1 }), (a) => !a.b && a.c === a.d], states }`,
    `import { states } from '../states'`,
  )

  function repository() {
    const cwd = write({
      'src/door.ts': door,
      'src/old/bell.ts': machine(`{ id: 'bell' }`),
      'states.ts': `export const states = { shut: { on: { PUSH: 'open' } }, open: {} }`,
    })
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd })
    git('init', '-qb', 'main')
    git('add', '.')
    git('commit', '-qm', 'Begin')
    return cwd
  }

  test('it follows imports into the revision, and leaves the index alone', () => {
    const cwd = repository()
    write(
      {
        'states.ts': `export const states = { shut: { on: { PUSH: 'ajar' } }, ajar: {} }`,
        'src/door.ts': `\n${door}`,
      },
      cwd,
    )
    rmSync(join(cwd, 'src/old'), { recursive: true })
    const index = readFileSync(join(cwd, '.git/index'))
    expect(statechart(['diff', 'main', '.'], { cwd: join(cwd, 'src') })).toMatchObject({
      status: 0,
      stderr: '',
      stdout: `~ changed machine door (door.ts:3)
  ~ changed transition in shut: was PUSH → open, now PUSH → ajar
  + added state ajar
  - removed state open

- removed machine bell (old/bell.ts:2, 0 states)
`,
    })
    expect(statechart(['diff', 'main', 'src/old'], { cwd }).stdout).toMatch(/^- removed machine bell/)
    expect(statechart(['diff', 'main', 'src', '--format', 'svg'], { cwd }).stdout).toMatch(
      /^<svg[^]*>\+ ajar</,
    )
    expect(readFileSync(join(cwd, '.git/index'))).toEqual(index)
  })

  test('with no change it prints nothing', () =>
    expect(statechart(['diff', 'main', 'src'], { cwd: repository() })).toMatchObject({
      status: 0,
      stdout: '',
    }))

  test.each([
    [repository, 'nope', 'src', 'git knows no revision named "nope"'],
    [repository, 'main', 'lib', 'cannot read lib: there is no such file or folder, now or in main'],
    [newFolder, 'main', '.', '. is not in a git repository'],
  ])('a bad argument gets one line (%#)', (make, ref, path, line) =>
    expect(statechart(['diff', ref, path], { cwd: make() })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: `statechart: ${line}\n`,
    }),
  )
})
