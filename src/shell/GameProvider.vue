<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, provide } from 'vue'
import { GAME } from '#games/useGame.ts'
import type { GameActor, SoundCommand } from '#machines/app/events.ts'
import { useGameKeys } from '#ui/keys.ts'
import { RESTORE } from '#ui/restore.ts'
import { useApp } from './useApp.ts'

/** Makes the open game available to the game's own composable. It is keyed by its actor, which never changes. */
const { actor, isRestored } = defineProps<{ actor: GameActor; isRestored?: boolean }>()

const app = useApp()
const sound = app.actor.system.get('sound')

provide(GAME, {
  snapshot: useSelector(actor, (snapshot) => snapshot),
  send: (event) => actor.send(event),
  summary: computed(() => app.snapshot.value.context.summary),
  isSummaryStored: computed(() => app.snapshot.value.context.unstoredResults === 0),
  isActive: computed(() => app.snapshot.value.matches({ overlay: 'closed' })),
  openDialog: (dialog) => app.send({ type: 'OPEN_DIALOG', dialog }),
  playCue: (cue) => sound?.send({ type: 'CUE', cue } satisfies SoundCommand),
})

const canRestore = computed(() => app.snapshot.value.matches({ game: { running: 'undoable' } }))
const restore = (): void => app.send({ type: 'UNDO' })
provide(RESTORE, { canRestore, restore, isRestored })
useGameKeys({ 'Mod+Z': () => canRestore.value && restore() })
</script>

<template>
  <slot />
</template>
