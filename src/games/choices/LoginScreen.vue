<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { ChoicesEvent, ChoicesSnapshot } from '#machines/choices/machine.ts'
import TitleBanner from './TitleBanner.vue'

defineProps<{ snapshot: ChoicesSnapshot }>()
const emit = defineEmits<{ send: [event: ChoicesEvent] }>()

const name = useTemplateRef('name')
const secret = useTemplateRef('secret')
onMounted(() => name.value?.focus())

function logIn(): void {
  emit('send', { type: 'LOG_IN', username: name.value?.value ?? '', password: secret.value?.value ?? '' })
  secret.value?.select()
}
</script>

<template>
  <form class="screen narrow" aria-label="Log in" autocomplete="off" @submit.prevent="logIn">
    <TitleBanner />
    <p v-if="!snapshot.context.classroom?.hasTeacher" class="warn">
      This classroom has no teacher yet. On the server, run: crosshatch classroom add-teacher NAME
    </p>
    <label class="entry">
      <span>Username</span>
      <input
        ref="name"
        type="text"
        required
        dir="auto"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
      />
    </label>
    <label class="entry">
      <span>Password</span>
      <input ref="secret" type="password" required />
    </label>
    <button class="key main" :aria-disabled="snapshot.matches('checking')">Log in</button>
    <p v-if="snapshot.matches('login') && snapshot.context.trouble" class="bad" role="alert">
      {{ snapshot.context.trouble }}
    </p>
  </form>
</template>
