/** The world's actors, and those of unlinked tokens on every scene. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes?.contents.flatMap((scene) => scene.tokens.contents) ?? [];
  const unlinked = tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
  return [...(game.actors?.contents ?? []), ...unlinked];
}
