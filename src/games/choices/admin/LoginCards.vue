<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t as choices } from '../text/game.ts'
import { t } from '../text/teacher.ts'
import { usePupils } from './useTeacher.ts'

const { snapshot, send } = usePupils()
const cards = computed(() => snapshot.value.context.cards)

const isLocal = (url: string): boolean => /^https?:\/\/(localhost|127\.|\[::1\])/.test(url)

// A teacher at the server itself uses an address that would lead each pupil to their own computer.
const address = computed(() => {
  const own = `${location.origin}${location.pathname}#/choices`
  return isLocal(own) ? (snapshot.value.context.addresses[0] ?? own) : own
})

const print = (): void => window.print()
const button = useTemplateRef('button')
watch([button, () => cards.value.length], () => button.value?.focus(), { flush: 'post' })
</script>

<template>
  <div class="stack">
    <h3>{{ t('cards.title') }}</h3>
    <p class="warn">
      {{ t('cards.warning') }}
    </p>
    <p v-if="isLocal(address)" class="warn">
      {{ t('cards.localAddress') }}
    </p>
    <div class="bar">
      <button ref="button" class="button primary" @click="print">{{ t('cards.print') }}</button>
      <button class="button" @click="send({ type: 'ASK_TO_DISCARD' })">{{ t('cards.done') }}</button>
    </div>
    <ul class="login-cards printed">
      <li v-for="{ username, password, className } in cards" :key="username">
        <strong>{{ className ? t('cards.heading', { className }) : choices('title') }}</strong>
        <small dir="ltr">{{ address.replace('#/choices', 'class') }}</small>
        <span
          >{{ choices('login.username') }} <bdi>{{ username }}</bdi></span
        >
        <span
          >{{ choices('login.password') }} <bdi>{{ password }}</bdi></span
        >
      </li>
    </ul>
  </div>
</template>

<style scoped>
.login-cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
  gap: 0.6em;
  padding: 0;
  list-style: none;

  li {
    display: grid;
    gap: 0.3em;
    padding: 1em;
    border: 1px dashed #555;
    color: #000;
    font-family: ui-monospace, monospace;
    background: #fff;
    break-inside: avoid;
  }

  bdi {
    font-weight: 700;
  }
}

@media print {
  .login-cards {
    grid-template-columns: 1fr 1fr;
    gap: 0;
    font:
      12pt ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }
}
</style>
