<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useGameKeys } from '#ui/keys.ts'
import SplashPicture from './SplashPicture.vue'
import { useTicTacToe } from './useTicTacToe.ts'

const { send } = useTicTacToe()
const skip = (): void => send({ type: 'SKIP' })

useGameKeys({ any: skip })
useEventListener('click', skip)
useEventListener('contextmenu', skip)
</script>

<template>
  <SplashPicture />
</template>
