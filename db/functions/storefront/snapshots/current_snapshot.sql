create function storefront.current_snapshot(slug text)
returns storefront.menu_snapshot
language plpgsql stable
as $$
declare
    public_id bigint := storefront.public_id(slug);
    snapshot storefront.menu_snapshot;
begin
    select * into snapshot from storefront.menu_snapshot s where s.restaurant_id = public_id;
    if not found then
        snapshot := (storefront.make_snapshot(public_id, storefront.base_revision())).snapshot;
    end if;
    return snapshot;
end;
$$;

comment on function storefront.current_snapshot is
'A public restaurant''s snapshot. Until one is stored it is computed.';
