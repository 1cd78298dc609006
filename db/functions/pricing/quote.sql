create type pricing.quote_option as (
    option_id bigint,
    name text,
    group_id text,
    group_name text,
    quantity integer,
    free_quantity integer,
    unit_price bigint,
    total numeric,
    modifier_id uuid,
    is_per_line boolean,
    half integer
);

comment on type pricing.quote_option is
'An option of a line. Its quantities and total are for one unit of the dish, unless it is per line.';

create type pricing.second_half as (
    variant_id bigint,
    product_id bigint,
    product_name text,
    unit_price bigint,
    imported_dish_id bigint,
    dish_id uuid
);

comment on type pricing.second_half is 'The other dish of a line in halves, and its part of the unit_price.';

create type pricing.quote_line as (
    variant_id bigint,
    product_id bigint,
    product_name text,
    variant_name text,
    quantity numeric,
    unit_price bigint,
    unit_total numeric,
    total numeric,
    options pricing.quote_option [],
    imported_dish_id bigint,
    dish_id uuid,
    size_id uuid,
    unit text,
    second_half pricing.second_half
);

comment on type pricing.quote_line is
'Its unit_price is the dish alone, and unit_total adds the options. Only a weighed one has a unit.';

create type pricing.adjustment as (
    kind text,
    name text,
    line integer,
    amount numeric,
    promotion_id bigint,
    iiko_product_id uuid
);

comment on type pricing.adjustment is
'What is added to the price of a line, counted from 0, or of the cart. A discount is negative.';

create function pricing.make_adjustment(
    kind text, name text, amount numeric,
    line integer default null, promotion_id bigint default null, iiko_product_id uuid default null
)
returns pricing.adjustment
language sql immutable
return (kind, name, line, amount, promotion_id, iiko_product_id)::pricing.adjustment;

comment on function pricing.make_adjustment is 'An adjustment with only the details that it has.';

create type pricing.quote as (
    context pricing.context,
    lines pricing.quote_line [],
    adjustments pricing.adjustment [],
    subtotal numeric,
    discount numeric,
    fee numeric,
    delivery pricing.delivery,
    total numeric,
    line_discounts numeric [],
    code_verdict pricing.verdict,
    next_reward pricing.reward,
    gifts pricing.gift [],
    set_saving numeric
);

comment on type pricing.quote is 'What a cart costs in a context, in minor units.';
