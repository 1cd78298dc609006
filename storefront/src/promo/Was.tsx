import type { Variant } from "@/api/types";

import "./promo.css";

import { useTexts } from "./texts";

/** A variant with the prices that a guest pays. */
export const atLoweredPrice = (variant: Variant): Variant => ({
  ...variant,
  ...variant.lowered,
  name: variant.name,
});

/** The price before a promotion, to stand after the one with it. */
export function Was({ children }: { children: string }) {
  return (
    <>
      {" "}
      <s className="was">
        <span className="unseen">{useTexts()("was")} </span>
        {children}
      </s>
    </>
  );
}
