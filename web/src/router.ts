import { createRouter, createWebHistory } from 'vue-router';
import ComparePage from './compare/ComparePage.vue';
import ListPage from './list/ListPage.vue';
import RunPage from './run/RunPage.vue';

/** The server answers the same paths with this page: see PageController. */
export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', alias: '/replays', component: ListPage },
    { path: '/replays/:id', component: RunPage, props: true },
    { path: '/replays/:id/compare/:otherId', component: ComparePage, props: true },
  ],
  scrollBehavior: (to, from, saved) => saved ?? (to.path !== from.path && { top: 0 }),
});
