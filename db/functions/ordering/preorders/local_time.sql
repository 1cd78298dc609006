create function ordering.local_time(of_restaurant bigint, moment timestamptz)
returns text
language plpgsql stable
as $$
begin
    return (
        select to_char(timezone(coalesce(r.timezone, 'UTC'), moment), 'YYYY-MM-DD HH24:MI:SS.MS')
        from restaurant.restaurant as r
        where r.id = of_restaurant
    );
end;
$$;

comment on function ordering.local_time is
'A moment as iiko takes it: on the restaurant''s clock, with no zone.';
