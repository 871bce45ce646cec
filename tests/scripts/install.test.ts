import { spawnSync } from 'node:child_process'
import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import semver from 'semver'
import { expect, test } from 'vitest'
import { newFolder } from '../cli/support.ts'

const { engines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'))
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))

/** Runs a script in a Node that claims to be another version. */
function runOnNode(version, script, options) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`
  const args = ['--import', `data:text/javascript,${pretend}`, resolve(script)]
  return spawnSync(process.execPath, args, { encoding: 'utf8', ...options })
}

test('our range of Node versions is exactly what all the dependencies support', () => {
  const ranges = Object.entries(packages).flatMap(([path, { engines }]) => (path && engines?.node) || [])
  for (let major = 18; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`
      const isSupported = ranges.every((range) => semver.satisfies(version, range))
      expect(semver.satisfies(version, engines.node), version).toBe(isSupported)
    }
  }
})

test.each(['20.18.3', '20.19.0', '21.7.0', '22.12.0', '22.13.0', '23.11.0', '24.0.0', '26.1.0'])(
  'the check of Node %s agrees with the range',
  (version) => {
    expect(runOnNode(version, 'scripts/check-node.js').status).toBe(
      semver.satisfies(version, engines.node) ? 0 : 1,
    )
  },
)

test.skipIf(process.platform === 'win32')(
  'dependencies are installed again after Node is upgraded, and never on an unsupported Node',
  () => {
    const cwd = newFolder()
    mkdirSync(join(cwd, 'node_modules'))
    copyFileSync('package-lock.json', join(cwd, 'package-lock.json'))
    writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho "$1" >> npm-calls\n')
    chmodSync(join(cwd, 'npm'), 0o755)
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH }
    const install = (version) => runOnNode(version, 'scripts/install.js', { cwd, env })

    expect(install('22.11.0')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /Node 22\.11\.0\.\n.*20\.19 or a later 20\.x; 22\.13 or a later 22\.x; 24 or later\.\n$/,
      ),
    })
    expect(install('22.13.0').stdout).toBe('Installing dependencies…\n')
    expect(install('22.13.0')).toMatchObject({ status: 0, stdout: '' })
    expect(install('24.0.0').stdout).toBe('Installing dependencies…\n')
    expect(readFileSync(join(cwd, 'npm-calls'), 'utf8')).toBe('ci\nci\n')
  },
)

/** Runs the real `npm start` in a bare project that has our scripts, nothing to download, and this for its build. */
function startBareProject(compile, npmrc = '') {
  const cwd = newFolder()
  const manifest = {
    type: 'module',
    engines,
    scripts: { start: scripts.start, compile: 'node compile.js' },
    dependencies: { local: 'file:local' },
  }
  const lock = {
    lockfileVersion: 3,
    packages: {
      '': { dependencies: manifest.dependencies },
      local: {},
      'node_modules/local': { resolved: 'local', link: true },
    },
  }
  const files = {
    'package.json': JSON.stringify(manifest),
    'package-lock.json': JSON.stringify(lock),
    'local/package.json': '{}',
    'compile.js': compile,
    'dist-cli/crosshatch.js': `console.log('Serving')`,
    'user-npmrc': `offline=true\nupdate-notifier=false\n${npmrc}`,
  }
  for (const name of ['build', 'check-node', 'install', 'npm'])
    files[`scripts/${name}.js`] = readFileSync(`scripts/${name}.js`)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), content)
  }
  // The npm that runs these tests has exported its own settings.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)))
  env.npm_config_userconfig = join(cwd, 'user-npmrc')
  return spawnSync('npm start', { cwd, env, shell: true, encoding: 'utf8' })
}

test('npm start prints only its progress, and works with allow-scripts in the npmrc', () => {
  const { status, stdout, stderr } = startBareProject(
    `console.log('chatter'); console.error('chatter')`,
    'allow-scripts=esbuild',
  )
  expect(status, stderr).toBe(0)
  expect(stdout).toMatch(/\n\nInstalling dependencies…\nBuilding…\nServing\n$/)
  expect(stderr).not.toContain('chatter')
})

test('a build that fails shows all that it printed, and nothing is served', () => {
  const { status, stdout, stderr } = startBareProject(
    `console.log('first' + '.'.repeat(200_000)); console.error('the cause'); process.exitCode = 3`,
  )
  expect(status).toBe(3)
  expect(stdout).not.toContain('Serving')
  for (const part of [`first${'.'.repeat(100)}`, 'the cause', '"npm run compile" failed.'])
    expect(stderr).toContain(part)
})

// Cypress's install script downloads its binary. Recent npm skips the script because of `allowScripts` in
// package.json, and older npm skips it unless the lock file says that there is one. Upgrading Cypress puts that
// line back in the lock file, so delete it again.
test('installing the project never runs the install script of Cypress', () => {
  expect(packages['node_modules/cypress']).not.toHaveProperty('hasInstallScript')
})
