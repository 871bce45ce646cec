import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import type * as XState from 'xstate'
import { isObject } from '../../sources/registry.ts'
import { readManifest } from '../code/config.ts'
import { findInstalled, isInstalled, type Roots } from '../code/resolve.ts'
import { foldersUp } from '../files.ts'
import { Repair } from '../read/repair.ts'
import { standsFor } from './standIn.ts'
import { describe, type Trial } from './trial.ts'

type Make = (config: unknown, ...others: unknown[]) => XState.AnyStateMachine

interface Setup {
  createMachine: Make
  extend?: (more: unknown) => Setup
}

/** What was mended in each machine's config. `provide` keeps the config, so its copies are found too. */
export const repairs = new WeakMap<object, Repair>()

/** A project has its own copy of XState, so its machines are known by their shape. */
export const isMachine = (value: unknown): value is XState.AnyStateMachine =>
  isObject(value) && (value as { idMap?: unknown }).idMap instanceof Map && 'root' in value

/** The major version of XState that a file is written for: the one that is installed, or else the one asked for. */
export function findMajorVersion(file: string, roots: Roots): number {
  const installed = findInstalled('xstate', file, roots)
  const asked = foldersUp(dirname(file)).map((folder) => {
    const { dependencies, devDependencies, peerDependencies } = readManifest(folder) ?? {}
    return dependencies?.xstate ?? devDependencies?.xstate ?? peerDependencies?.xstate
  })
  const range = (installed && readManifest(installed)?.version) ?? asked.find(Boolean) ?? ''
  const majors = [...range.matchAll(/(?:^|\|\|)\s*[\^~]?(\d+)/g)].map((match) => Number(match[1]))
  return majors.includes(5) ? 5 : (majors[0] ?? 5)
}

export const refuseVersion = (major: number): Error =>
  new Error(`it is written for XState ${major}, and only XState 5 can be charted`)

function mending(trial: Trial, make: Make): Make {
  return (config, ...others) => {
    const missing = standsFor(config)
    if (missing) throw new Error(`its config is ${describe(missing)}`)
    const repair = new Repair(trial, config)
    if (repair.isVersion4) throw refuseVersion(4)
    const machine = make(repair.config, ...others)
    repair.finish(machine)
    repairs.set(machine.config, repair)
    return machine
  }
}

function mendingSetup(trial: Trial, setup: Setup): Setup {
  const { createMachine, extend } = setup
  return {
    ...setup,
    createMachine: mending(trial, createMachine),
    extend: extend && ((more) => mendingSetup(trial, extend(more))),
  }
}

/** The project's XState, or else the one beside this package. Its actors do not start, and its machines are mended. */
export function loadXState(trial: Trial, specifier: string, from: string): unknown {
  const { request } = trial.library
  const major = findMajorVersion(from, request)
  const installed = findInstalled('xstate', from, request) && trial.library.resolve(specifier, from)
  const loaded: unknown = createRequire(import.meta.url)(
    installed && isInstalled(installed) ? installed : specifier,
  )
  if (specifier !== 'xstate') return loaded
  const xstate = loaded as typeof XState
  const refusing = (version: number) => (): never => {
    throw refuseVersion(version)
  }
  if (major !== 5)
    return { ...xstate, createMachine: refusing(major), Machine: refusing(major), setup: refusing(major) }
  xstate.Actor.prototype.start = function () {
    return this
  }
  return {
    ...xstate,
    Machine: refusing(4),
    createMachine: mending(trial, xstate.createMachine as Make),
    StateMachine: new Proxy(xstate.StateMachine, {
      construct: (target, [config, ...others]: unknown[], subclass) =>
        mending(trial, (...given) => Reflect.construct(target, given, subclass) as XState.AnyStateMachine)(
          config,
          ...others,
        ),
    }),
    setup: (given: never) => mendingSetup(trial, xstate.setup(given) as unknown as Setup),
  }
}
