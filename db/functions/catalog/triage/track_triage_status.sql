create function catalog.track_triage_status()
returns trigger
language plpgsql
as $$
declare
    item_role text := tg_argv[0];
begin
    -- What a person has unbound is ignored, so that no suggestion brings it back.
    insert into catalog.item_triage as t (role, iiko_item_id, iiko_size_id, status, decided_by, decided_at)
    select distinct item_role, item.id, item.size_id,
        case when exists (
            select from catalog.variant_source s
            where item_role = 'DISH' and s.dish_id = item.id and s.size_id is not distinct from item.size_id
            union all
            select from catalog.option_iiko_binding b where item_role = 'MODIFIER' and b.modifier_id = item.id
        ) then 'MAPPED' else 'IGNORED' end,
        catalog.current_author(), now()
    from unnest(array[to_jsonb(old), to_jsonb(new)]) side,
        lateral (select (side ->> tg_argv[1])::uuid as id, (side ->> 'iiko_size_id')::uuid as size_id) item
    where item.id is not null
    on conflict (iiko_item_id, role, iiko_size_id) do update
    set (status, decided_by, decided_at) = (excluded.status, excluded.decided_by, excluded.decided_at)
    where t.status <> excluded.status;
    return null;
end;
$$;

comment on function catalog.track_triage_status is 'Keeps triage in step with what is bound.';

create trigger track_triage_status after insert or delete or update of iiko_dish_id, iiko_size_id
on catalog.product_variant for each row execute function catalog.track_triage_status('DISH', 'iiko_dish_id');

create trigger track_triage_status after insert or delete
on catalog.variant_alias for each row execute function catalog.track_triage_status('DISH', 'iiko_dish_id');

create trigger track_triage_status after insert or delete
on catalog.option_iiko_binding
for each row execute function catalog.track_triage_status('MODIFIER', 'modifier_id');
