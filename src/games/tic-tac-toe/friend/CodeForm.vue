<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '../text/friend.ts'
import { inputValue } from '#ui/input.ts'

defineEmits<{ join: [code: string] }>()

const code = shallowRef('')
</script>

<template>
  <form @submit.prevent="$emit('join', code)">
    <label class="field">
      <span>{{ t('invite.codeLabel') }}</span>
      <input
        :value="code"
        class="text-box"
        type="text"
        dir="ltr"
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        @input="code = inputValue($event)"
      />
    </label>
    <button class="button">{{ t('invite.join') }}</button>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0.6rem;
}

input {
  font-weight: 600;
  letter-spacing: 0.15em;
  text-transform: uppercase;
}
</style>
