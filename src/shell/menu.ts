import type { MenuEntry } from '#games/defineGame.ts'
import { loadedGame } from '#games/registry.ts'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/shell-menu.ts'
import { t as shell } from '#locales/shell.ts'
import type { AppEvent, OpenGame } from '#machines/app/events.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import type { ClearCommand } from '#machines/core/game.ts'
import { AGAIN, CHART, DICE } from '#ui/icons.ts'

const LEAVE = 'M10 4H5v16h5m5-12 4 4-4 4m4-4H10'
const BARS = 'M6 20v-7m6 7V4m6 16V9'
const INFO = 'M21 12a9 9 0 1 0-18 0 9 9 0 0 0 18 0m-9 0v4m0-8v0'
const GEAR =
  'M10 3h4l.7 3 1.2.7 2.9-.9 2 3.4-2.2 2.1v1.4l2.2 2.1-2 3.4-2.9-.9-1.2.7-.7 3h-4l-.7-3-1.2-.7-2.9.9-2-3.4 2.2-2.1v-1.4L3.2 9.2l2-3.4 2.9.9L9.3 6zm4 9a2 2 0 1 0-4 0 2 2 0 0 0 4 0'

/** The menu's groups, from the top. One that has no rows is left out. */
const GROUPS = ['game', 'practice', 'history', 'app'] as const

export interface MenuItem {
  group: (typeof GROUPS)[number]
  label: string
  icon: string
  /** News that waits behind the row. It is shown as a dot. */
  badge?: string
  run(): void
}

export interface MenuGroup {
  label: string
  items: MenuItem[]
}

type Send = (event: AppEvent) => void

function gameItems({ id, actor }: OpenGame, isPast: boolean, send: Send): MenuItem[] {
  const game = loadedGame(id)

  function clear(type: ClearCommand['type']): void {
    if (isPast) send({ type: 'LEAVE_PAST' })
    send({ type })
  }

  function run({ event, dialog }: MenuEntry): void {
    if (isPast) send({ type: 'LEAVE_PAST' })
    const recipient = game.menuActor?.(actor.getSnapshot()) ?? actor
    if (event) recipient.send(event)
    if (dialog) send({ type: 'OPEN_DIALOG', dialog })
  }

  return [
    { group: 'game', label: t('menu.newGame'), icon: AGAIN, run: () => clear('NEW_GAME') },
    { group: 'game', label: common('endPlay'), icon: LEAVE, run: () => clear('END_PLAY') },
    ...(game.menu ?? []).map((entry): MenuItem => ({
      group: entry.group ?? 'game',
      label: entry.label(),
      icon: entry.icon,
      run: () => run(entry),
    })),
    {
      group: 'history',
      label: t('menu.statistics'),
      icon: BARS,
      run: () => send({ type: 'OPEN_STATISTICS' }),
    },
  ]
}

function appItems(snapshot: AppSnapshot, send: Send): MenuItem[] {
  const badge = snapshot.can({ type: 'UPDATE' }) ? t('update.ready') : undefined
  return [
    { label: shell('menu.moreGames'), icon: DICE, run: () => send({ type: 'OPEN_GAMES' }) },
    { label: shell('menu.statechart'), icon: CHART, run: () => send({ type: 'TOGGLE_CHART' }) },
    { label: t('menu.settings'), icon: GEAR, badge, run: () => send({ type: 'OPEN_SETTINGS' }) },
    { label: t('menu.about'), icon: INFO, run: () => send({ type: 'OPEN_ABOUT' }) },
  ].map((item) => ({ ...item, group: 'app' }))
}

export function menuGroups(snapshot: AppSnapshot, send: Send): MenuGroup[] {
  const { game } = snapshot.context
  const items = [
    ...(game ? gameItems(game, snapshot.matches({ time: 'past' }), send) : []),
    ...appItems(snapshot, send),
  ]
  return GROUPS.map((name) => ({
    label: t(`menu.group.${name}`),
    items: items.filter(({ group }) => group === name),
  })).filter((group) => group.items.length > 0)
}
