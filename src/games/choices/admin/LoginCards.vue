<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue'
import type { Credentials } from '#machines/choices/classroom.ts'
import { useWindowEvent } from '#ui/listen.ts'
import { ask } from './task.ts'

const { cards } = defineProps<{ cards: Credentials[] }>()
defineEmits<{ done: [] }>()

const address = shallowRef(`${location.origin}${location.pathname}#/choices`)
const isLocal = (url: string): boolean => /^https?:\/\/(localhost|127\.|\[::1\])/.test(url)

// A teacher at the server itself uses an address that would lead each pupil to their own computer.
if (isLocal(address.value)) {
  ask<string[]>('GET', 'addresses').then(([first]) => (address.value = first ?? address.value), console.error)
}

const print = (): void => window.print()
const button = useTemplateRef('button')
watch([button, () => cards], () => button.value?.focus(), { flush: 'post' })
useWindowEvent('beforeunload', (event) => event.preventDefault())
</script>

<template>
  <div class="stack">
    <h3>Login cards</h3>
    <p class="warn">
      Print these before you log out or reload. Passwords are not kept, so a lost one has to be reset.
    </p>
    <p v-if="isLocal(address)" class="warn">
      Only this computer can reach that address. For the school network, start the classroom with --host
      0.0.0.0
    </p>
    <div class="bar">
      <button ref="button" class="key main" @click="print">Print cards</button>
      <button class="key" @click="$emit('done')">Done with the cards</button>
    </div>
    <ul class="login-cards printed">
      <li v-for="{ username, password } in cards" :key="username">
        <strong>Choices</strong>
        <small>{{ address.replace('#/choices', 'class') }}</small>
        <span
          >Username <bdi>{{ username }}</bdi></span
        >
        <span
          >Password <bdi>{{ password }}</bdi></span
        >
      </li>
    </ul>
  </div>
</template>

<style>
@layer game {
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
}
</style>
