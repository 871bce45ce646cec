import type { SnapshotFrom } from 'xstate'
import type { AppActor } from '#machines/app/machine.ts'
import { THEMES } from '#machines/app/preferences.ts'
import type { ShellEvent } from '#machines/core/game.ts'
import { AGAIN, BARS, CHART, DICE, DOWNLOAD, INFO, LEAVE, SOUND_OFF, SOUND_ON, UPLOAD } from '#ui/icons.ts'
import type { GameSession } from './session.ts'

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

export function menuGroups(
  app: AppActor,
  snapshot: SnapshotFrom<AppActor>,
  session: GameSession | null,
): MenuGroup[] {
  const { sound, theme } = snapshot.context.preferences
  const toGame = (event: ShellEvent) => (): void => session?.actor.send(event)
  const open = (dialog: string) => (): void => app.send({ type: 'OPEN_DIALOG', dialog })
  const offer = (type: 'INSTALL' | 'UPDATE', label: string, icon: string): MenuItem[] =>
    snapshot.can({ type }) ? [{ label, icon, run: () => app.send({ type }) }] : []

  const gameItems: MenuItem[] = [
    { label: 'New game', icon: AGAIN, run: toGame({ type: 'NEW_GAME' }) },
    { label: 'End play', icon: LEAVE, run: toGame({ type: 'END_PLAY' }) },
    ...Object.entries(session?.game.dialogs ?? {}).map(([name, { label, icon }]) => ({
      label,
      icon,
      run: open(name),
    })),
    { label: 'Statistics', icon: BARS, run: open('statistics') },
  ]
  return [
    ...(session ? [{ label: 'Game', items: gameItems }] : []),
    {
      label: 'Theme',
      items: THEMES.map((choice) => ({
        label: { system: 'Auto', light: 'Light', dark: 'Dark' }[choice],
        role: 'menuitemradio',
        checked: choice === theme,
        run: () => app.send({ type: 'PREFER', preferences: { theme: choice } }),
      })),
    },
    {
      label: 'App',
      items: [
        {
          label: 'Sound',
          icon: sound ? SOUND_ON : SOUND_OFF,
          role: 'menuitemcheckbox',
          checked: sound,
          run: () => app.send({ type: 'PREFER', preferences: { sound: !sound } }),
        },
        { label: 'More games', icon: DICE, run: open('games') },
        { label: 'Statechart', icon: CHART, run: () => app.send({ type: 'TOGGLE_CHART' }) },
        ...offer('INSTALL', 'Install app', DOWNLOAD),
        ...offer('UPDATE', 'Update now', UPLOAD),
        { label: 'About', icon: INFO, run: open('about') },
      ],
    },
  ]
}
