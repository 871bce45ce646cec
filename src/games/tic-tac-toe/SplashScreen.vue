<script setup lang="ts">
import { useGameKeys } from '#ui/keys.ts'
import { useWindowEvent } from '#ui/listen.ts'
import SplashPicture from './SplashPicture.vue'
import { useTicTacToe } from './useTicTacToe.ts'

const { send } = useTicTacToe()
const skip = (): void => send({ type: 'SKIP' })

useGameKeys({ any: skip })
useWindowEvent('click', skip)
useWindowEvent('contextmenu', skip)
</script>

<template>
  <SplashPicture />
</template>
