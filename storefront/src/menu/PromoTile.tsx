import type { ReactNode } from "react";
import { Link } from "react-router-dom";

import { preview } from "@/preview/host";
import { Icon } from "@/ui/Icon";
import { Picture } from "@/ui/Picture";

import type { TileProps } from "./TileProps";

/** A banner, a card or a video. */
export function PromoTile({ menu, item, preset }: TileProps) {
  const { title, text, link, image, video } = item;
  const poster = image?.presets[preset];
  // With no caption to fill its row, a picture lies on its own average colour.
  const ground = title || text ? undefined : { background: image?.color ?? "none", justifyContent: "center" };
  const linked = (children: ReactNode) =>
    link ? (
      <Link
        to={destination(link, menu.restaurant.slug)}
        // A preview's frame may hold no other site.
        target={preview && !link.startsWith("/") ? "_blank" : undefined}
        aria-label={title ?? text ?? (image?.alt || link)}
      >
        {children}
      </Link>
    ) : (
      children
    );
  return (
    <article className={`tile promo ${preset} ${video ? "video" : ""}`} style={ground}>
      {video ? (
        <video
          src={video.src}
          poster={poster && `${poster.src}.webp`}
          width={(poster ?? video).width}
          height={(poster ?? video).height}
          aria-label={title}
          preload="none"
          controls
          playsInline
        />
      ) : (
        <Picture image={image} preset={preset} />
      )}
      {title || text ? (
        <div className="caption">
          {title && <h3>{linked(title)}</h3>}
          {text && <p>{title ? text : linked(text)}</p>}
          {link && <Icon name="forward" />}
        </div>
      ) : (
        linked(null)
      )}
    </article>
  );
}

/** One grid serves every restaurant, so `/product/SLUG`, `/#CATEGORY` and `/?q=` mean this one's. */
const destination = (link: string, restaurant: string) =>
  link.replace(/^(\/(?=(?:product|category|pages)\/))|^\/(?=[#?])/, `/${restaurant}$1`);
