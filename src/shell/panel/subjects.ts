import type { AnyActorRef, EventObject } from 'xstate'
import { t } from '#locales/visualizer-old.ts'
import type { OpenGame } from '#machines/app/events.ts'
import type { AppActor } from '#machines/app/machine.ts'
import type { ShellEvent } from '#machines/core/game.ts'
import type { Layout } from '#visualizer/geometry.ts'
import type { Subject } from '#visualizer/subject.ts'
import { appSamples } from './app.ts'
import { noSamples, type PanelGuide } from './guide.ts'

/** The build lays out each chart: see scripts/chart/plugin.ts. */
const LAYOUTS = import.meta.glob<Layout>(['/machines/*/machine.ts', '/machines/tic-tac-toe/*/machine.ts'], {
  query: '?layout',
  import: 'default',
})

const GUIDES = import.meta.glob<PanelGuide>('./games/*.ts', { eager: true, import: 'default' })

function loadLayout(id: string): Promise<Layout> {
  const load = LAYOUTS[`/machines/${id}/machine.ts`]
  return load ? load() : Promise.reject(new Error(`There is no machines/${id}/machine.ts to draw.`))
}

/** A subject to which the panel's events go as they are. */
function plainSubject(
  actor: AnyActorRef,
  folder: string,
  parts: Pick<Subject, 'id' | 'title' | 'samples'>,
): Subject {
  return {
    ...parts,
    actor,
    loadLayout: () => loadLayout(folder),
    secrets: [],
    send: (event) => actor.send(event),
  }
}

export const appSubject = (actor: AppActor): Subject =>
  plainSubject(actor, 'app', { id: 'app', title: t('chart.app'), samples: appSamples })

export function childSubjects({ id: game, actor }: OpenGame): Subject[] {
  const running = actor.getSnapshot().children as Partial<Record<string, AnyActorRef>>
  return (GUIDES[`./games/${game}.ts`]?.children ?? []).flatMap(({ id, folder, title, samples }) => {
    const child = running[id]
    return child ? plainSubject(child, `${game}/${folder}`, { id, title: title(), samples }) : []
  })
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

  return {
    id,
    title: t('chart.game'),
    actor,
    loadLayout: () => loadLayout(id),
    samples: { PROFILE: noSamples, STATISTICS_RESET: noSamples, ...samples },
    secrets,
    send,
  }
}
