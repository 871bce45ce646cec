<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '#locales/common.ts'
import MarkShape from './MarkShape.vue'

defineEmits<{ again: [] }>()

const again = useTemplateRef('again')
onMounted(() => again.value?.focus())
</script>

<template>
  <div class="goodbye centred">
    <div class="wavers"><MarkShape mark="X" /><MarkShape mark="O" /></div>
    <div id="farewell" role="status">
      <h2>{{ t('goodbye.title') }}</h2>
      <p>{{ t('goodbye.text') }}</p>
    </div>
    <slot />
    <button ref="again" class="button primary" aria-describedby="farewell" @click="$emit('again')">
      {{ t('playAgain') }}
    </button>
  </div>
</template>

<style>
@layer ui {
  .goodbye {
    font-size: clamp(1rem, 3cqmin, 1.3rem);

    h2 {
      font-size: 12cqmin;
      line-height: 1.3;
    }

    .score {
      max-width: 26em;
    }

    .wavers .mark {
      width: 20cqmin;
      transform-origin: bottom;
      animation: wave 0.4s ease-in-out 6 alternate;
      filter: drop-shadow(0.4cqmin 0.8cqmin 0.6cqmin var(--shadow));
    }
  }

  @keyframes wave {
    to {
      rotate: 12deg;
    }
  }
}
</style>
