import type { EventObject } from 'xstate'
import { t } from '#locales/visualizer.ts'
import type { OpenGame } from '#machines/app/events.ts'
import type { AppActor } from '#machines/app/machine.ts'
import type { ShellEvent } from '#machines/core/game.ts'
import type { Layout } from '#visualizer/geometry.ts'
import type { Subject } from '#visualizer/subject.ts'
import { appSamples } from './app.ts'
import type { PanelGuide } from './guide.ts'

/** The build lays out each chart: see scripts/chart/plugin.ts. */
const LAYOUTS = import.meta.glob<Layout>('/machines/*/machine.ts', { query: '?layout', import: 'default' })

const GUIDES = import.meta.glob<PanelGuide>('./games/*.ts', { eager: true, import: 'default' })

function loadLayout(id: string): Promise<Layout> {
  const load = LAYOUTS[`/machines/${id}/machine.ts`]
  return load ? load() : Promise.reject(new Error(`There is no machines/${id}/machine.ts to draw.`))
}

export function appSubject(actor: AppActor): Subject {
  const { send }: Pick<Subject, 'send'> = actor as Subject['actor']
  return {
    id: 'app',
    title: t('chart.app'),
    actor,
    loadLayout: () => loadLayout('app'),
    samples: appSamples,
    secrets: [],
    send,
  }
}

export function gameSubject({ id, actor }: OpenGame): Subject {
  const { samples = {}, moves = [], starts = [], secrets = [] } = GUIDES[`./games/${id}.ts`] ?? {}
  const markPractice = (): void => actor.send({ type: 'PRACTICE' } satisfies ShellEvent)

  function send(event: EventObject): void {
    if (![...moves, ...starts].includes(event.type)) return actor.send(event)
    // Before the move in case it ends the round, and after it in case it starts one.
    if (moves.includes(event.type)) markPractice()
    actor.send(event)
    markPractice()
  }

  return { id, title: t('chart.game'), actor, loadLayout: () => loadLayout(id), samples, secrets, send }
}
