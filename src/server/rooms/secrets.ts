import { createHash, randomInt } from 'node:crypto'
import { CODE_ALPHABET, CODE_LENGTH } from '#machines/tic-tac-toe/match/live/protocol.ts'

const digest = (purpose: string, token: string): string =>
  createHash('sha256').update(`${purpose}:${token}`).digest('hex')

/** The same token always makes the same room, and the id in an invitation does not reveal the token. */
export const deriveRoomId = (token: string): string => digest('room', token).slice(0, 20)

export const hashToken = (token: string): string => digest('seat', token)

export const randomCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('')

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)

/** Reads a code in any case, with any spaces and dashes. Returns undefined if no room could have it. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase()
  return CODE.test(code) ? code : undefined
}
