create function launch.look_ahead(previewed launch.launch, of_restaurant bigint, typed_time text)
returns timestamptz
language plpgsql stable
as $$
declare
    zone text := (select r.timezone from restaurant.restaurant r where r.id = of_restaurant);
    moment timestamptz
        := greatest(now(), coalesce(launch.read_time('at', typed_time, zone), previewed.starts_at));
begin
    perform platform.invalid('at', 'INVALID_VALUE.not_a_day') where moment > now() + interval '100 years';
    perform set_config('vitrina.plan', p.id::text, true) from (
        select x.id from storefront.plan x where x.launch_id = previewed.id and x.starts_at <= moment
        order by x.starts_at desc, x.id desc limit 1
    ) p;
    return moment;
end;
$$;

comment on function launch.look_ahead is
'Has the rest of this request read the catalog as planned for a time, by default the launch''s start.';
