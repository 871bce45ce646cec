import { readFileSync } from 'node:fs'
import { parseBackup } from '../../../machines/app/backup.ts'
import { ticTacToeFormat } from '../../../machines/tic-tac-toe/format.ts'
import { ticTacToeLedger } from '../../../machines/tic-tac-toe/ledger.ts'

const readers = new Map([['tic-tac-toe', { format: ticTacToeFormat, ledger: ticTacToeLedger }]])

export const FIXTURE = readFileSync('tests/fixtures/backup-v1.json', 'utf8')

export function readBackup(content) {
  const parsing = parseBackup(Buffer.from(content), readers)
  for (;;) {
    const { done, value } = parsing.next()
    if (done) return value
  }
}
