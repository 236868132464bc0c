import { computed } from "@preact/signals";
import type { ServerView } from "../api.ts";
import { playground } from "../connection/feed.ts";
import { route, routeTo } from "../ui/route.ts";
import { type Item, itemsOf } from "./items.ts";

export interface Listing {
  server: ServerView;
  /** The route of the server's own view. */
  route: string;
  items: Item[];
}

export const listings = computed((): Listing[] =>
  (playground.value?.servers ?? []).map((server) => ({
    server,
    route: routeTo({ server: server.name }),
    items: itemsOf(server),
  })),
);

/** What the address names. Without one, the first tool of the first server that has not failed. */
export const selection = computed((): { listing: Listing; item?: Item } | undefined => {
  for (const listing of listings.value) {
    const item = listing.items.find((each) => each.route === route.value);
    if (item || listing.route === route.value) return { listing, item };
  }
  const wanted = new URLSearchParams(route.value.slice(1)).get("at");
  const owner = listings.value.find(({ server }) => server.name === wanted);
  // While its server restarts, another server's tool must not take the place of the one that was open.
  if (owner && owner.server.state !== "ready") return { listing: owner };
  const usable = listings.value.filter(
    ({ server, items }) => server.state === "starting" || items.length > 0,
  );
  const listing = owner ?? usable[0] ?? listings.value[0];
  return listing && { listing, item: listing.items[0] };
});
