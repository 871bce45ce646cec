import { fromPromise } from 'xstate'
import type { Verdict } from '#machines/rulebound/engine/search.ts'
import { parseLink } from '#machines/rulebound/files.ts'
import { ruleboundFormat } from '#machines/rulebound/format.ts'
import { ruleboundLedger } from '#machines/rulebound/ledger.ts'
import { ruleboundMachine, saveOf, type RuleboundActor } from '#machines/rulebound/machine.ts'
import { LESSONS } from '#machines/rulebound/levels/index.ts'
import { withOwnId } from '#machines/rulebound/rules/level.ts'
import type { Context } from '#machines/rulebound/session.ts'
import { BULB, LINK } from '#ui/icons.ts'
import type { Game } from '#games/types.ts'
import { askSolver } from './hint.ts'
import RuleboundGame from './RuleboundGame.vue'

const game: Game = {
  machine: ruleboundMachine.provide({
    actors: { solver: fromPromise<Verdict, Context>(({ input, signal }) => askSolver(input, signal)) },
  }),
  format: ruleboundFormat,
  ledger: () => Promise.resolve(ruleboundLedger),
  saveOf,
  view: RuleboundGame,
  statistics: () => import('./StatisticsView.vue'),
  dialogs: {
    words: { label: 'Words and keys', icon: BULB, load: () => import('./WordsDialog.vue') },
    share: { label: 'Share level', icon: LINK, load: () => import('./ShareDialog.vue') },
  },
  async openLink(actor: RuleboundActor, query) {
    const level = await Promise.resolve(query).then(parseLink)
    const lesson = LESSONS.find((each) => withOwnId(each).id === level.id)
    if (lesson) return actor.send({ type: 'OPEN', level: lesson })
    actor.send({ type: 'MAP' })
    actor.send({ type: 'SHELVE', keep: [level] })
    actor.send({ type: 'OPEN', level })
  },
}

export default game
