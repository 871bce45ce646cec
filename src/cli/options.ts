import { InvalidArgumentError, Option } from 'commander'
import { LOOPBACK } from './listen.ts'

// The options that several commands share, and the parsers of their values.

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }

/** Refuses a forgotten value. Commander would take the next option for it, and an empty host means every address. */
export function someText(text: string): string {
  if (text === '' || text.startsWith('--')) throw new InvalidArgumentError('The option needs a value.')
  return text
}

export const portOption = (fallback: number): Option =>
  new Option('--port <N>', 'the port to listen on; 0 takes any free one')
    .argParser(wholeNumber(0, 65535))
    .default(fallback)

export const hostOption = (): Option =>
  new Option('--host <H>', 'the address to listen on; 0.0.0.0 opens it to the network')
    .argParser(someText)
    .default(LOOPBACK)

export const certOption = (): Option =>
  new Option('--cert <FILE>', 'serve https with this PEM certificate; needs --key').argParser(someText)

export const keyOption = (): Option =>
  new Option('--key <FILE>', "the certificate's private key, in PEM format").argParser(someText)

export const DEFAULT_FOLDER = 'crosshatch-data'

export const dataOption = (description = 'the folder of the SQLite databases'): Option =>
  new Option('--data <DIR>', description).argParser(someText).default(DEFAULT_FOLDER)

export const msOption = (description: string, fallback: number): Option =>
  new Option('--ms <N>', description).argParser(wholeNumber(1, 3_600_000)).default(fallback)
