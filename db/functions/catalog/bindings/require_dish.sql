create function catalog.require_dish(wanted_dish uuid, wanted_size uuid)
returns void
language plpgsql stable
as $$
begin
    if exists (select from catalog.live_dish(wanted_dish, wanted_size)) then
        return;
    elsif exists (select from iiko_import.dish d where d.dish_id = wanted_dish and d.state <> 'MISSING') then
        perform platform.invalid('size_id', 'NOT_IN_IIKO.size');
    end if;
    perform platform.invalid('dish_id', 'NOT_IN_IIKO.dish');
end;
$$;

comment on function catalog.require_dish is 'Refuses to bind to a dish and size that iiko does not have.';

grant execute on function catalog.require_dish to vitrina_admin;
