create function next_setup_step()
returns catalog.setup_step
language plpgsql stable
as $$
declare
    answer catalog.setup_step;
    furthest record;
begin
    perform platform.require('restaurant.read');
    -- Whoever has come furthest is the one to go on with.
    select f.id as franchisee_id, e.id as entity_id, k.id as connection_id, r.id as restaurant_id, r.status,
        -- The first drafts wait for the zones, which say what is a fee.
        s.last_success_at is not null and not exists (
            select from iiko_import.awaited_fetch a
            where (a.restaurant_id, a.job) = (r.id, 'ZONES') and a.is_first
        ) as is_imported,
        (
            select count(x.last_success_at) from iiko_import.sync_state x
            where x.connection_id = k.id and x.job in ('ORGANIZATIONS', 'TERMINALS', 'MENU_LIST')
        ) as directories
    into furthest
    from franchise.franchisee f
    left join franchise.legal_entity e on e.franchisee_id = f.id
    left join franchise.iiko_connection k on k.legal_entity_id = e.id
    left join restaurant.restaurant r on r.iiko_connection_id = k.id
    left join iiko_import.sync_state s on s.restaurant_id = r.id and s.job = 'MENU'
    order by f.status <> 'ACTIVE', s.last_success_at is null,
        array_position('{ACTIVE,DRAFT,DISABLED}', r.status::text), r.id,
        k.id desc nulls last, e.id desc nulls last, f.id desc
    limit 1;
    answer.franchisee_id := furthest.franchisee_id;
    answer.legal_entity_id := furthest.entity_id;
    if furthest.is_imported or furthest.status <> 'CLOSED' then
        answer.restaurant_id := furthest.restaurant_id;
    end if;

    answer.step := case
        when furthest.franchisee_id is null then 'FRANCHISEE'
        when furthest.entity_id is null then 'LEGAL_ENTITY'
        when furthest.is_imported then null
        when furthest.directories = 0 then 'KEY'
        when answer.restaurant_id is null or furthest.directories < 3 then 'RESTAURANTS'
        when furthest.status <> 'ACTIVE' then 'OPEN'
        else 'IMPORT'
    end;
    answer.has_failed := answer.step is not null and exists (
        select from iiko_import.sync_state s
        where s.connection_id = furthest.connection_id and s.error_code is not null and case answer.step
            when 'RESTAURANTS' then s.job in ('ORGANIZATIONS', 'TERMINALS', 'MENU_LIST')
            when 'IMPORT' then s.restaurant_id = answer.restaurant_id and s.job = 'MENU'
                or s.error_code = 'KEY_REFUSED' and s.job <> 'NEW_KEY'
        end
    );
    if answer.step is null then
        answer := catalog.next_content_step(answer);
    end if;
    return case when answer.step = 'DONE' then storefront.last_setup_step(answer) else answer end;
end;
$$;

comment on function next_setup_step is
'FRANCHISEE, LEGAL_ENTITY, KEY, RESTAURANTS, OPEN, IMPORT; head office''s DRAFT, PHOTOS and PUBLISH, for '
'which a franchisee waits in CATALOG; DONE. has_failed says that iiko did not give what the step waits '
'for.';

grant execute on function next_setup_step to vitrina_staff;
