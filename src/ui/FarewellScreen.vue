<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '#locales/common.ts'
import AppIcon from './AppIcon.vue'
import { AGAIN } from './icons.ts'
import MarkCharacter from './MarkCharacter.vue'
import RestoreButton from './RestoreButton.vue'

defineEmits<{ again: [] }>()

const again = useTemplateRef('again')
onMounted(() => again.value?.focus())
</script>

<template>
  <div class="goodbye centred">
    <div class="wavers">
      <MarkCharacter mark="X" expression="cheering" /><MarkCharacter mark="O" expression="cheering" />
    </div>
    <div id="farewell" role="status">
      <h2>{{ t('goodbye.title') }}</h2>
      <p>{{ t('goodbye.text') }}</p>
    </div>
    <slot />
    <div class="ways-back">
      <button ref="again" class="button primary" aria-describedby="farewell" @click="$emit('again')">
        <AppIcon :path="AGAIN" />{{ t('playAgain') }}
      </button>
      <RestoreButton />
    </div>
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
      font-size: min(1em, 4.4cqw);

      /* The narrowest phones need the room for the names. */
      @container stage (width < 22rem) {
        .portrait {
          display: none;
        }
      }
    }

    .ways-back {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.6em;
      font-size: 1.25em;

      > .button {
        height: 2.6em;
      }
    }

    .wavers .character {
      display: inline-block;
      margin-inline: 1.5cqmin;
      width: min(28cqmin, 20cqh);
      transform-origin: bottom;
      animation: wave 0.4s ease-in-out 6 alternate;
    }
  }

  @keyframes wave {
    to {
      rotate: 12deg;
    }
  }
}
</style>
