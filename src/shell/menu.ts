import type { MenuEntry } from '#games/defineGame.ts'
import { loadedGame } from '#games/registry.ts'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/shell-menu.ts'
import { t as shell } from '#locales/shell.ts'
import type { AppEvent, OpenGame } from '#machines/app/events.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import { THEMES } from '#machines/app/preferences.ts'
import type { ClearCommand } from '#machines/core/game.ts'
import { AGAIN, CHART, DICE, DOWNLOAD, UPLOAD } from '#ui/icons.ts'

const LEAVE = 'M10 4H5v16h5m5-12 4 4-4 4m4-4H10'
const BARS = 'M6 20v-7m6 7V4m6 16V9'
const INFO = 'M21 12a9 9 0 1 0-18 0 9 9 0 0 0 18 0m-9 0v4m0-8v0'
const GLOBE = 'M21 12a9 9 0 1 0-18 0 9 9 0 0 0 18 0H3m9-9q-7 9 0 18 7-9 0-18'
const SOUND_ON = 'M4 9v6h3l5 4V5L7 9zm12 0q2 3 0 6m3-9q4 6 0 12'
const SOUND_OFF = 'M4 9v6h3l5 4V5L7 9zm12 1 5 4m0-4-5 4'

export interface MenuItem {
  label: string
  icon?: string
  role?: 'menuitemcheckbox' | 'menuitemradio'
  checked?: boolean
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
    { label: t('menu.newGame'), icon: AGAIN, run: () => clear('NEW_GAME') },
    { label: common('endPlay'), icon: LEAVE, run: () => clear('END_PLAY') },
    ...(game.menu ?? []).map((entry) => ({ label: entry.label(), icon: entry.icon, run: () => run(entry) })),
    { label: t('menu.statistics'), icon: BARS, run: () => send({ type: 'OPEN_STATISTICS' }) },
  ]
}

function themeItems(snapshot: AppSnapshot, send: Send): MenuItem[] {
  return THEMES.map((theme) => ({
    label: t(`menu.theme.${theme}`),
    role: 'menuitemradio',
    checked: theme === snapshot.context.preferences.theme,
    run: () => send({ type: 'PREFER', preferences: { theme } }),
  }))
}

function appItems(snapshot: AppSnapshot, send: Send): MenuItem[] {
  const { sound } = snapshot.context.preferences
  const install = { label: t('menu.install'), icon: DOWNLOAD, run: () => send({ type: 'INSTALL' }) }
  const update = { label: t('menu.update'), icon: UPLOAD, run: () => send({ type: 'UPDATE' }) }
  return [
    {
      label: t('menu.sound'),
      icon: sound ? SOUND_ON : SOUND_OFF,
      role: 'menuitemcheckbox',
      checked: sound,
      run: () => send({ type: 'PREFER', preferences: { sound: !sound } }),
    },
    { label: t('menu.language'), icon: GLOBE, run: () => send({ type: 'OPEN_LANGUAGE' }) },
    { label: shell('menu.moreGames'), icon: DICE, run: () => send({ type: 'OPEN_GAMES' }) },
    { label: shell('menu.statechart'), icon: CHART, run: () => send({ type: 'TOGGLE_CHART' }) },
    ...(snapshot.matches({ install: 'installed' }) ? [] : [install]),
    ...(snapshot.can({ type: 'UPDATE' }) ? [update] : []),
    { label: t('menu.about'), icon: INFO, run: () => send({ type: 'OPEN_ABOUT' }) },
  ]
}

export function menuGroups(snapshot: AppSnapshot, send: Send): MenuGroup[] {
  const { game } = snapshot.context
  return [
    ...(game
      ? [{ label: t('menu.group.game'), items: gameItems(game, snapshot.matches({ time: 'past' }), send) }]
      : []),
    { label: t('menu.group.theme'), items: themeItems(snapshot, send) },
    { label: t('menu.group.app'), items: appItems(snapshot, send) },
  ]
}
