import { changedFields, isSame } from "@/ui/changes";

type Key = number | string;

/**
 * Two edits of one list as one. An item that one side removed stays only if the other edited it.
 * Where both changed the same field of an item, or the order, mine wins.
 */
export function combineBy<Item extends object>(keyOf: (item: Item) => Key) {
  const byKey = (items: Item[]) => new Map(items.map((item) => [keyOf(item), item]));
  return (base: Item[], mine: Item[], theirs: Item[]): Item[] => {
    const [before, own, other] = [byKey(base), byKey(mine), byKey(theirs)];
    const sharedOrder = (items: Item[]) => items.map(keyOf).filter((key) => before.has(key) && own.has(key));
    const [leading, following] = isSame(sharedOrder(base), sharedOrder(mine))
      ? [theirs, mine]
      : [mine, theirs];

    const keys = leading.map(keyOf);
    // What only the other list has goes before the item that follows it there, or last.
    let place = keys.length;
    for (const key of following.map(keyOf).reverse()) {
      if (keys.includes(key)) place = keys.indexOf(key);
      else keys.splice(place, 0, key);
    }
    return keys.flatMap((key) => {
      const [original, myItem, theirItem] = [before.get(key), own.get(key), other.get(key)];
      if (myItem && theirItem) return [{ ...theirItem, ...changedFields(original ?? {}, myItem) }];
      const only = myItem ?? theirItem;
      return only && !isSame(only, original) ? [only] : [];
    });
  };
}

export function combineIds<Id extends Key>(base: Id[], mine: Id[], theirs: Id[]): Id[] {
  const rows = (ids: Id[]) => ids.map((id) => ({ id }));
  return combineBy<{ id: Id }>(({ id }) => id)(rows(base), rows(mine), rows(theirs)).map(({ id }) => id);
}
