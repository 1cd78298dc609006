/** The parts of docs/storefront-api.md that this site reads. Money is in minor units. */

import type { Lowered, Rewards, SetCard } from "@/promo/types";

export type Restaurant = { slug: string; name: string; address: string | null; currency: string };
type Seller = { name: string; inn: string; ogrn: string; address: string };
export type ListedRestaurant = Restaurant & {
  city: string | null;
  phone: string | null;
  timezone: string | null;
  former_slugs: string[];
  seller?: Seller | null;
};

type Rendition = { src: string; width: number; height: number };
export type Image = {
  role?: "MAIN" | "HOVER" | "GALLERY";
  alt: string;
  color: string | null;
  presets: Record<string, Rendition | undefined>;
};
export type Hours = { days?: number[]; from: string; to: string }[];
type Seo = { title: string | null; description: string | null; h1: string | null };

export type PlainPage = { slug: string; name: string; text: string };
export type Site = {
  name: string;
  slogan: string | null;
  description: string | null;
  phone: string | null;
  email: string | null;
  logo: Image | null;
  colors: Record<string, string>;
  pages: Omit<PlainPage, "text">[];
};

export type GridItem = {
  type: "product" | "card" | "banner" | "video";
  size?: "2x1" | "1x2" | "2x2" | "full";
  product_id?: number;
  title?: string;
  text?: string;
  link?: string;
  image?: Image | null;
  video?: Rendition & { mime: string };
};

export type Category = {
  id: number;
  slug: string;
  name: string;
  parent_id: number | null;
  available: boolean;
  show_in_menu: boolean;
  hours: Hours | null;
  short_description: string | null;
  description: string | null;
  seo: Seo | null;
  image?: Image | null;
  icon?: Image | null;
  grid: GridItem[];
};

/** `intro` is the description to print, unless that would only repeat the composition. */
export type Texts = { intro: string | null; composition: string | null };

export type Unit = "KILOGRAM" | "LITER";
export type SoldBy = { unit: Unit; min: number; step: number };

/** It has texts only where they differ from its product's. */
export type Variant = Partial<Texts> & {
  id: number;
  name: string | null;
  short_name?: string;
  price: number;
  from_price: number;
  lowered?: Lowered;
  available: boolean;
  max_quantity: number | null;
  max_per_order?: number;
  sold_by?: SoldBy;
  price_per_100?: number;
  half_key?: string;
  hours?: Hours;
  option_set_id: number | null;
  weight: { value: number; unit: string } | null;
  nutrition: Partial<Record<"energy" | "proteins" | "fats" | "carbs", number>> | null;
  allergens: string[];
  images?: Image[];
};

export type Product = Texts & {
  id: number;
  slug: string;
  name: string;
  subtitle: string | null;
  is_sold_alone: boolean;
  is_adults_only: boolean;
  is_alcohol: boolean;
  seo: Seo | null;
  hours: Hours | null;
  tags: { slug: string; name: string }[];
  badges: { code: string; name: string; color: string | null; image?: Image | null }[];
  attributes: { code: string; name: string; values: string[] }[];
  primary_category_id: number | null;
  axis: { name: string; ui_type: "SEGMENTED" | "SELECT" | "TILES" } | null;
  default_variant_id: number;
  variants: Variant[];
  images?: Image[];
};

export type Offer = {
  option_id: number;
  price: number;
  min: number;
  max: number;
  default: number;
  free: number;
  available: boolean;
  is_per_line?: true;
};
export type Group = {
  id: string;
  name: string | null;
  hint: string | null;
  ui_type: "AUTO" | "RADIO" | "CHECKBOX" | "COUNTER";
  is_collapsed: boolean;
  is_splittable?: true;
  min: number;
  max: number;
  free: number;
  options: Offer[];
};
export type Option = {
  id: number;
  name: string;
  image?: Image | null;
  color?: string;
  is_adults_only?: true;
  is_alcohol?: true;
};

type Common = { restaurant: Restaurant; option_sets: { id: number; groups: Group[] }[]; options: Option[] };
export type Menu = Common & {
  revision: number;
  categories: Category[];
  products: Product[];
  sets?: SetCard[];
};
export type ProductReply = Common & { product: Product };

export type Choice = { option_id: number; group_id: string; quantity: number };
export type Half = { variant_id: number; options: Choice[] };
export type Line = {
  variant_id: number;
  quantity: number;
  options: Choice[];
  second_half?: Half;
  set_id?: number;
  slot?: number;
};
export type Adjustment = { kind: string; name: string; amount: number };
export type DeliveryTerms = {
  problem: "BELOW_MINIMUM" | "NO_DELIVERY_NOW" | "DELIVERY_SETUP" | null;
  min_total: number;
  left_to_minimum: number;
  minutes: number | null;
  cheaper: { fee: number; left: number } | null;
  is_estimate: boolean;
};
export type Quote = Rewards & {
  is_adults_only: boolean;
  total: number;
  discount: number;
  fee: number;
  subtotal: number;
  adjustments: Adjustment[];
  delivery: DeliveryTerms | null;
  lines: { quantity: number; unit_total: number; total: number; discount: number }[];
};
export type Problem = {
  line: number;
  code: string;
  message: string;
  field?: string;
  option_id?: number;
  group_id?: string;
  limit?: number;
  can_drop?: boolean;
};
