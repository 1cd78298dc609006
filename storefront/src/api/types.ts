/** The API's types, which `make schemas` generates, and the parts of them that this site keeps. */

import type * as Api from "./generated/contract";

export type * from "./generated/contract";

/** This site always sends an option's group and quantity, and a line's quantity and options. */
export type Choice = Required<Api.CartOption>;
export type Half = Omit<Api.CartHalf, "options"> & { options: Choice[] };
export type Line = Omit<Api.CartLine, "options" | "second_half"> &
  Half &
  Required<Pick<Api.CartLine, "quantity">> & { second_half?: Half };

export type NamedChoice = Choice & Pick<Api.OrderOption, "name" | "half">;
type Named = Pick<Api.OrderHalf, "variant_id" | "product_id" | "product_name"> & { options: NamedChoice[] };

/** A line that can be shown even after its product has left the menu. */
export type NamedLine = Omit<Line, "options" | "second_half"> &
  Named &
  Pick<Api.OrderLine, "variant_name" | "unit"> & { second_half?: Named };

type Given<T, Keys extends keyof T> = { [Key in Keys]-?: NonNullable<T[Key]> };

export type Position = Given<Api.Address, "latitude" | "longitude">;
export type WayToPay = Given<Api.PayOrderRequest, "payment_type_id"> &
  Pick<Api.PayOrderRequest, "payment_method" | "return_url">;
export type Version = Omit<Api.LegalDocument, "text">;
