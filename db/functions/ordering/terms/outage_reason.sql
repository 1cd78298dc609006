create function ordering.outage_reason(of_restaurant bigint)
returns text
-- PL/pgSQL keeps its plan. Planning the view anew made each reading of the terms 40% slower.
language plpgsql stable
as $$
begin
    return (select o.reason from ordering.outage o where o.restaurant_id = of_restaurant);
end;
$$;

comment on function ordering.outage_reason is 'Why no order could reach a restaurant now, or null.';
