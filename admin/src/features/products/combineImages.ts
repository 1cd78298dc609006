import { combineBy } from "@/shared/lists/combine";

import type { Image } from "./types";

const combineLists = combineBy<Image>((image) => `${image.media_id} ${image.variant_id}`);

/**
 * Two edits of a product's images as one. Where both sides gave a role to a picture, the first
 * keeps it and the other goes to the gallery. Where one side removed the main picture and the
 * other added to its gallery, the first that is left becomes the main one.
 */
export function combineImages(base: Image[], mine: Image[], theirs: Image[]): Image[] {
  const images = combineLists(base, mine, theirs);
  const isMain = ({ role }: Image) => role === "MAIN";
  return images.map((image) => {
    const isSibling = ({ variant_id }: Image) => variant_id === image.variant_id;
    const siblings = images.filter(isSibling);
    const lostMain = !siblings.some(isMain) && [...mine, ...theirs].filter(isSibling).some(isMain);
    if (lostMain && image === siblings[0]) return { ...image, role: "MAIN" };
    return siblings.find(({ role }) => role === image.role) === image ? image : { ...image, role: "GALLERY" };
  });
}
