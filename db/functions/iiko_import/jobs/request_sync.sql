create function iiko_import.request_sync(only_restaurant_id bigint default null)
returns timestamptz
language plpgsql security definer
set search_path = ''
as $$
declare
    asked_at timestamptz := clock_timestamp();
begin
    perform franchise.require_active(r.iiko_connection_id)
    from restaurant.restaurant r where r.id = only_restaurant_id;
    perform iiko_import.request_job(k.id, j.job, j.cause, k.restaurant_ids)
    from (
        select r.iiko_connection_id as id, array_agg(r.id) as restaurant_ids
        from restaurant.restaurant r
        where r.id in (select p.id from restaurant.public_restaurant p)
            and (r.id = only_restaurant_id or only_restaurant_id is null)
        group by 1
    ) k, (values ('MENU', 'MANUAL'), ('STOP_LIST', 'MANUAL'), ('ZONES', 'SCHEDULE')) j (job, cause)
    order by k.id;
    if not found then
        perform platform.refuse(409, case
            when only_restaurant_id is null then 'NOT_ACTIVE.no_restaurant' else 'NOT_ACTIVE.restaurant'
        end);
    end if;
    return asked_at;
end;
$$;

comment on function iiko_import.request_sync is
'Asks for the menus, stop lists and zones of one restaurant or all. Jobs begun after the result answer it.';

grant execute on function iiko_import.request_sync to vitrina_staff;
