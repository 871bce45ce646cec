<script setup lang="ts">
defineProps<{ downpour: boolean }>()
</script>

<template>
  <div class="backdrop" :class="{ downpour }" aria-hidden="true">
    <i class="sun" />
    <svg v-for="cloud in 4" :key="cloud" class="cloud" viewBox="0 0 60 30" :style="{ '--n': cloud }">
      <path d="M12 29a10 10 0 0 1 2-20 15 15 0 0 1 28-1 11 11 0 0 1 6 21z" />
    </svg>
    <svg class="hills" viewBox="0 0 400 40" preserveAspectRatio="none">
      <path d="M0 22Q70-12 160 14T400 8v32H0z" />
      <path d="M0 30q120-16 250-3t150-1v14H0z" />
    </svg>
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  inset: 0;
  background: linear-gradient(light-dark(#7fd0f5, #171344), light-dark(#e2f6ff, #473a96));

  > i,
  > svg {
    position: absolute;
  }

  &.downpour {
    background: linear-gradient(light-dark(#b08cf0, #3a1458), light-dark(#ffd9b0, #96457a));
  }

  .sun {
    top: 7cqh;
    right: 9cqw;
    padding: 7cqmin;
    border-radius: 50%;
    background: light-dark(#ffd45e, #f4f0ff);
    box-shadow: 0 0 0 2.5cqmin #fff3;
  }

  .cloud {
    top: calc(var(--n) * 17cqh - 11cqh);
    left: 0;
    width: calc(30cqmin - var(--n) * 3cqmin);
    fill: light-dark(#fffa, #fff2);
    translate: calc(var(--n) * 18cqw) 0;
    animation: drift calc(38s + var(--n) * 9s) calc(var(--n) * var(--n) * -4.3s) linear infinite;
  }

  .hills {
    bottom: 0;
    width: 100%;
    height: 16cqh;
    fill: light-dark(#6cc47f, #2a7568);

    path:first-child {
      fill: light-dark(#a5dc9b, #24556a);
    }
  }
}

@keyframes drift {
  from {
    translate: -100% 0;
  }

  to {
    translate: 100cqw 0;
  }
}
</style>
