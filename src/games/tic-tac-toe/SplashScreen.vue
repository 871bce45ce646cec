<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useGameKeys } from '#ui/keys.ts'
import { findPaintedSplash } from '#ui/paintedSplash.ts'
import SplashPicture from './SplashPicture.vue'
import { t } from './text/table.ts'
import { useTicTacToe } from './useTicTacToe.ts'

const { send } = useTicTacToe()
const skip = (): void => send({ type: 'SKIP' })

useGameKeys({
  any() {
    skip()
    // The table is already there behind the splash, and must not take this key for a move.
    return true
  },
})
useEventListener('click', skip)
useEventListener('contextmenu', skip)

// The page's own splash needs only its translation, and an answer to a key or a click that came before the app.
const painted = findPaintedSplash()
painted?.querySelector('.splash p')?.replaceChildren(t('tagline'))
painted?.classList.remove('foreign')
if (painted?.classList.contains('skipped')) skip()
</script>

<template>
  <SplashPicture v-if="!painted" />
</template>
