import type { ReactNode } from "react";

import type { ApiError } from "@/api/http";
import type { Menu, Order, OrderTerms, PlaceOrderRequest, Profile } from "@/api/types";
import type { Priced } from "@/cart/useCartQuote";

import type { Draft } from "./useDraft";

/** What every section of the checkout is given. */
export type Checkout = {
  menu: Menu;
  terms: OrderTerms;
  profile: Profile;
  priced: Priced;
  draft: Draft;
  change: (changes: Draft) => void;
  /** Why the last attempt to place the order failed. */
  error: ApiError | null;
  isPlacing: boolean;
};

/** What a section's hook gives back. */
export type Section = {
  view: ReactNode;
  /** Its arguments of `place_order`. */
  request?: Partial<PlaceOrderRequest>;
  /** What the button says, if placing the order is not the last step. */
  action?: string;
  /** The order cannot be placed yet. */
  isBlocking?: boolean;
  /** It is blocking until the guest does this, which is said beside the button. */
  missing?: string;
  /** It is blocking over something that it has marked in red. */
  isMarked?: boolean;
  /** It shows `error` itself, so the page does not. */
  showsError?: boolean;
  /** Runs as the order is sent. */
  onPlace?: () => void;
  /** Runs once it has been taken. */
  onPlaced?: (order: Order) => void;
};
