<script setup lang="ts">
import { loadedGames } from '#games/registry.ts'
import { t as common } from '#locales/common.ts'
import { describeGameError } from '#locales/describe/shell.ts'
import { t } from '#locales/shell.ts'
import { useApp } from './useApp.ts'

const { snapshot, send } = useApp()
const reload = (): void => location.reload()
</script>

<template>
  <div class="centred" role="alert">
    <h2>{{ t('failure.title') }}</h2>
    <p>{{ describeGameError(snapshot.context.error, loadedGames()) }}</p>
    <p>{{ t('failure.safe') }}</p>
    <button class="button primary" @click="send({ type: 'REOPEN' })">{{ common('tryAgain') }}</button>
    <button class="button" @click="reload">{{ common('reload') }}</button>
  </div>
</template>
