import type { GridItem, Menu } from "@/api/types";
import type { Preset } from "@/ui/Picture";

export type TileProps = { menu: Menu; item: GridItem; preset: Preset };
