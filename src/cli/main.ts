#!/usr/bin/env node
import { CommanderError } from 'commander'
import { fileURLToPath } from 'node:url'
import { errorMessage } from '#machines/core/errors.ts'
import { UsageError } from './errors.ts'
import { createProgram } from './program.ts'

const program = createProgram({
  site: fileURLToPath(new URL(/* @vite-ignore */ '../dist/', import.meta.url)),
  jobScript: new URL(/* @vite-ignore */ './classroom-jobs.js', import.meta.url),
})

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or its complaint already.
    process.exitCode = error.exitCode === 0 ? 0 : 2
  } else {
    console.error(`crosshatch: ${errorMessage(error)}`)
    process.exitCode = error instanceof UsageError ? 2 : 1
  }
})
