create type pricing.occasion as (
    restaurant_id bigint,
    service text,
    moment timestamptz,
    local_time timestamp,
    week_minute integer,
    is_partial boolean,
    till_minimum bigint,
    code_promotion_id bigint,
    draft_id bigint,
    code pricing.code,
    guest pricing.guest
);

comment on type pricing.occasion is
'What promotions ask of an order, beside its dishes. Where the till takes no discount, it has no minimum.';

create function pricing.make_occasion(context pricing.context, code pricing.code, guest pricing.guest)
returns pricing.occasion
language plpgsql stable
as $$
begin
    return (
        select (
            r.id, context.service, context.moment, context.moment at time zone coalesce(r.timezone, 'UTC'),
            pricing.week_minute(context.moment, r.timezone), context.is_partial,
            (select d.min_total from pricing.till_discount(r.id) d),
            case when not code.is_used then code.promotion_id end, null, code, guest
        )::pricing.occasion
        from restaurant.restaurant r where r.id = context.restaurant_id
    );
end;
$$;

comment on function pricing.make_occasion is 'The occasion of a quote, by the restaurant''s clock.';
