import { fromPromise, type PromiseActorLogic } from 'xstate'
import { GAME_IDS, HOME, loadedGame, loadGame } from '#games/registry.ts'
import type { Reader, Readers } from '#machines/app/backup.ts'
import type { AppActor } from '#machines/app/machine.ts'
import type { StatisticsTask } from '#machines/app/problems.ts'
import { statisticsMachine, type ImportInput, type TaskReport } from '#machines/app/statistics.ts'
import { DAILY_OWNER, dailyFormat } from '#machines/tic-tac-toe/daily/records.ts'
import { LEARN_OWNER, learnFormat } from '#machines/tic-tac-toe/learn/progress.ts'
import { withReconnection } from '#storage/database.ts'
import { hasStoredSave } from '#storage/saves.ts'
import { saveFile } from '#ui/download.ts'
import { readText } from '#ui/readText.ts'

/** Backups and resets are rare, so their code is fetched when it is first used. */
const loadTasks = (): Promise<typeof import('#storage/tasks.ts')> => import('#storage/tasks.ts')

async function loadReaders(): Promise<Readers> {
  const { ticTacToeBackups } = await import('#machines/tic-tac-toe/backups.ts')
  const games = await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)] as const))
  return new Map<string, Reader>(games)
    .set(HOME, { ...loadedGame(HOME), rules: ticTacToeBackups })
    .set(DAILY_OWNER, { format: dailyFormat })
    .set(LEARN_OWNER, { format: learnFormat })
}

/** A task carries on after its dialog has closed, so a late failure is reported to the app instead. */
function fromTask<Input>(
  task: StatisticsTask,
  run: (input: Input, app: AppActor) => Promise<TaskReport>,
): PromiseActorLogic<TaskReport, Input> {
  return fromPromise(async ({ input, signal, system }) => {
    const app = system.get('app') as AppActor
    try {
      return await run(input, app)
    } catch (error) {
      if (signal.aborted) app.send({ type: 'PROBLEM', problem: { code: 'taskFailed', task, error } })
      throw error
    }
  })
}

export const statistics = statisticsMachine.provide({
  actors: {
    exportBackup: fromTask('export', async () => {
      const { exportBackup } = await loadTasks()
      const fileName = `crosshatch-${new Date().toISOString().slice(0, 10)}.json`
      const readers = await loadReaders()
      saveFile(fileName, await withReconnection(() => exportBackup(readers)))
      return { code: 'exported', fileName }
    }),

    importBackup: fromTask('import', async ({ game, file, onProgress }: ImportInput, app) => {
      const { checkBackupSize, importBackup } = await loadTasks()
      checkBackupSize(file.size)
      const hadSave = await hasStoredSave(game)
      const [readers, text] = await Promise.all([loadReaders(), readText(file)])
      const counts = await withReconnection(() => importBackup(readers, text, onProgress))
      // A tab that had no game of its own takes up the one in the backup.
      if (counts.saves > 0 && !hadSave) app.send({ type: 'REOPEN' })
      return { code: 'imported', ...counts }
    }),

    resetResults: fromTask('reset', async ({ game }: { game: string }, app) => {
      const { resetResults } = await loadTasks()
      await withReconnection(() => resetResults(game, loadedGame(game).statistics))
      const open = app.getSnapshot().context.game
      if (open?.id === game) open.actor.send({ type: 'STATISTICS_RESET' })
      return { code: 'reset' }
    }),
  },
})
